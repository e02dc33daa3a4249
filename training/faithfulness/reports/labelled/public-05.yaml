- name: airport-traffic
  source: |
    Airport,Passengers 2022 (millions),Passengers 2023 (millions),Runways,Average delay 2023 (min)
    Kingsmere,32.0,36.8,3,19
    Port Avel,18.5,22.2,2,24
    Drayford,12.0,11.4,2,11
    Lorne Island,3.2,4.8,1,14
    Selwick,4.3,4.6,1,7
    Total,70.0,79.8,9,
  reports:
    - text: |
        Passenger traffic across the five airports rose {{14%||18%|c}} to 79.8 {{million||billion|c}} in 2023. {{Drayford||Selwick|c}} was the only airport to record a decline.
    - question: Which airport grew the most?
      text: |
        In percentage terms, **Lorne Island** grew the most, with traffic up {{50%||60%|c}}. In absolute terms, {{Kingsmere||Port Avel|c}} led, adding {{4.8||5.8|c}} million passengers.
    - text: |
        Kingsmere handled about {{46%||56%|c}} of all passengers in 2023 on its {{three||four|c}} runways. It was more than {{three||four|c}} times as busy as Drayford.
    - question: Where are delays worst?
      text: |
        Delays are worst at {{Port Avel||Kingsmere|c}}, averaging 24 minutes. That is {{17||13|c}} minutes longer than at Selwick, the only airport with an average {{below||above|c}} ten minutes.
    - text: |
        Lorne Island {{overtook||fell behind|c}} Selwick in 2023, serving 4.8 million passengers to the latter's {{4.6||4.3|c}} million. A year earlier, it had trailed by {{1.1||1.6|c}} million.
    - text: |
        Port Avel, the {{second||third|c}}-busiest airport, saw traffic climb by {{a fifth||a third|c}} to 22.2 million. That works out to {{11.1||7.4|c}} million passengers per runway. Drayford, meanwhile, lost {{600,000||60,000|c}} passengers.
- name: training-ablation
  source: |
    | Configuration | F1 | Precision | Recall | Training time (h) | GPU memory |
    |---|---|---|---|---|---|
    | Full model | 0.89 | 0.91 | 0.87 | 12.0 | 24 GB |
    | No augmentation | 0.85 | 0.92 | 0.79 | 9.0 | 24 GB |
    | No pretraining | 0.74 | 0.76 | 0.72 | 18.0 | 24 GB |
    | Frozen encoder | 0.81 | 0.80 | 0.82 | 3.0 | 8 GB |
    | Half depth | 0.86 | 0.88 | 0.84 | 6.0 | 14 GB |
  reports:
    - text: |
        The full model achieves the best F1 score, {{0.89||0.91|c}}. Removing {{pretraining||augmentation|c}} hurts the most, lowering F1 by {{0.15||0.21|c}} and lengthening training by {{50%||80%|c}}.
    - question: What does augmentation contribute?
      text: |
        Augmentation mainly helps {{recall||precision|c}}, which drops from 0.87 to 0.79 without it. Precision is actually slightly {{higher||lower|c}} when it is removed, and training takes {{three||five|c}} hours less.
    - question: Which configuration is cheapest to train?
      text: |
        The **frozen encoder** is cheapest, needing only three {{hours||days|c}} and 8 GB of GPU memory. That is {{a quarter||half|c}} of the full model's training time, although F1 falls to {{0.81||0.74|c}}.
    - text: |
        The half-depth variant offers a good trade-off, ranking {{second||third|c}} on F1 at 0.86. It trains {{twice||three times|c}} as fast as the full model and uses {{10 GB||14 GB|c}} less memory.
    - text: |
        {{Four||Three|c}} of the five configurations score above 0.80 on F1. Precision exceeds recall in all of them except the {{frozen-encoder||half-depth|c}} setup.
    - question: How long did the experiments take?
      text: |
        The five runs took {{48||54|c}} hours in total{{|| on a single A100|u}}, averaging {{9.6||8.4|c}} hours each. The longest was the run without pretraining, at {{18||16|c}} hours.
- name: winter-stations
  source: {"region": "Norvath Highlands", "month": "January 2025", "temperature_unit": "°C", "stations": [{"station": "Grey Pass", "elevation_m": 1850, "min_temp": -24.5, "max_temp": -2.0, "snowfall_cm": 168}, {"station": "Ulvik", "elevation_m": 1200, "min_temp": -27.0, "max_temp": 1.5, "snowfall_cm": 96}, {"station": "Pinefold", "elevation_m": 760, "min_temp": -15.5, "max_temp": 4.0, "snowfall_cm": 56}, {"station": "Marrow Lake", "elevation_m": 410, "min_temp": -11.0, "max_temp": 6.5, "snowfall_cm": 28}, {"station": "Esk Harbour", "elevation_m": 15, "min_temp": -4.5, "max_temp": 9.0, "snowfall_cm": 7}]}
  reports:
    - text: |
        The coldest reading of January 2025 was {{-27°C||-29°C|c}}, recorded at {{Ulvik||Grey Pass|c}}. Esk Harbour was the mildest station, with a high of {{9°C||9°F|c}}.
    - question: Is snowfall related to elevation?
      text: |
        Yes, snowfall {{increases||decreases|c}} consistently with elevation. Grey Pass, at {{1,850||1,580|c}} metres, received 168 cm, {{three||four|c}} times as much as Pinefold.
    - text: |
        {{Grey Pass||Ulvik|c}} was the only station that stayed below freezing all month. Its minimum of -24.5°C was {{20||29|c}} degrees colder than Esk Harbour's.
    - question: Which station had the widest temperature range?
      text: |
        **Ulvik** had the widest range, spanning {{28.5||25.5|c}} degrees between its low and its high. {{Esk Harbour||Marrow Lake|c}} had the narrowest, at 13.5 degrees.
    - text: |
        Snowfall averaged {{71||81|c}} cm across the five stations, and {{only one||two|c}} of them received more than a metre. Temperatures fell below -10°C at {{four||three|c}} sites.
    - question: Compare Pinefold with Marrow Lake.
      text: |
        Pinefold sits {{350||450|c}} metres higher than Marrow Lake and got {{twice||three times|c}} as much snow. It was also {{colder||warmer|c}}, with a low of -15.5°C against -11°C.
- name: university-faculties
  source: {"faculty": ["Engineering", "Medicine", "Arts", "Business", "Law", "Science"], "applicants": [6000, 4800, 3000, 5200, 2000, 3500], "admitted": [1200, 240, 1350, 1300, 360, 1050], "tuition_gbp": [11500, 18000, 9000, 13500, 12000, 10500], "international_pct": [34, 12, 15, 48, 21, 26]}
  reports:
    - text: |
        {{Engineering||Business|c}} attracted the most applicants, at 6,000, and admitted {{one in five||one in four|c}} of them. Arts took the most students, admitting {{1,350||1,530|c}}.
    - question: Which faculty is hardest to get into?
      text: |
        **Medicine** is the most selective, admitting just {{5%||8%|c}} of its 4,800 applicants. {{Law||Science|c}} is next at 18%, while Arts is the most accessible at {{45%||55%|c}}.
    - text: |
        Tuition ranges from {{£9,000||$9,000|c}} in Arts to {{twice||three times|c}} that in Medicine. Law is £1,500 {{cheaper||more expensive|c}} than Business.
    - question: What is the overall acceptance rate?
      text: |
        The six faculties admitted {{5,500||5,900|c}} of {{24,500||25,400|c}} applicants. That gives an overall acceptance rate of about {{22%||27%|c}}.
    - text: |
        {{Nearly half||More than half|c}} of Business students are international, the highest share of any faculty. Engineering follows, {{14||18|c}} percentage points behind, and {{Medicine||Arts|c}} has the lowest proportion.
    - text: |
        {{Four||Five|c}} faculties admitted more than 1,000 students each. Among them, Science admitted the fewest, accepting 1,050 of its {{3,500||3,000|c}} applicants. It is also the {{second||third|c}}-cheapest faculty overall, charging £10,500.
