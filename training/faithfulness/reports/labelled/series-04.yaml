- name: housing-market-months
  source: |
    | Month | Median price | Homes sold | Days on market | Mortgage rate |
    |---|---|---|---|---|
    | March | $380,000 | 410 | 38 | 6.4% |
    | April | $388,000 | 465 | 33 | 6.5% |
    | May | $402,000 | 540 | 27 | 6.7% |
    | June | $418,000 | 585 | 24 | 6.7% |
    | July | $412,000 | 520 | 29 | 6.9% |
    | August | $405,000 | 480 | 35 | 7.2% |
    | September | $399,000 | 390 | 44 | 7.3% |
  reports:
    - text: |
        The median price climbed {{10%||14%|c}} from March to a {{June||July|c}} peak of $418,000. It then fell for {{three||two|c}} months, finishing September at {{$399,000||$389,000|c}}.
    - question: How many homes sold from April through June?
      text: |
        **{{1,590||1,415|c}}** homes sold from April through June, which is {{200||300|c}} more than in the following three months.
    - text: |
        Mortgage rates rose by {{0.9||1.3|c}} percentage points over the period and never declined. They held steady at 6.7% in May and {{June||July|c}} and first topped 7% in {{August||July|c}}.
    - text: |
        Homes sold fastest in June, spending just {{24||27|c}} days on the market. By September, listings were taking {{20||15|c}} days longer to sell, and sales had dropped by {{a third||half|c}}.
    - question: Is the market cooling?
      text: |
        Yes, on several measures:

        - Sales fell to 390 in September, the {{lowest||second-lowest|c}} figure in the period.
        - The median price is {{$19,000||$29,000|c}} below its peak.
        - Time on the market has {{lengthened||shortened|c}} every month since June.
    - text: |
        May brought the {{largest||smallest|c}} monthly increase in sales, with 75 more homes changing hands than in April. Prices gained {{$14,000||$8,000|c}} that month and another {{$16,000||$22,000|c}} the next.
- name: power-mix-years
  source: [{"source": "Coal", "unit": "TWh", "2005": 90, "2010": 82, "2015": 60, "2020": 27}, {"source": "Gas", "unit": "TWh", "2005": 40, "2010": 52, "2015": 64, "2020": 58}, {"source": "Wind", "unit": "TWh", "2005": 4, "2010": 12, "2015": 30, "2020": 62}, {"source": "Solar", "unit": "TWh", "2005": null, "2010": 2, "2015": 9, "2020": 22}, {"source": "Hydro", "unit": "TWh", "2005": 30, "2010": 32, "2015": 29, "2020": 31}]
  reports:
    - text: |
        Coal generation fell {{70%||63%|c}} between 2005 and 2020, from 90 TWh to 27 TWh. {{Gas||Wind|c}} replaced it as the top source in 2015, and {{wind||solar|c}} took the lead five years later.
    - question: How fast did wind grow?
      text: |
        Wind output {{tripled||doubled|c}} from 2005 to 2010 and reached {{30||40|c}} TWh in 2015. It then more than doubled to 62 {{TWh||GWh|c}} by 2020.
    - text: |
        Gas peaked at 64 TWh in {{2015||2010|c}} before slipping by {{6||12|c}} TWh. Hydro was broadly flat, staying between 29 and {{32||30|c}} TWh throughout.
    - text: |
        Wind and solar together supplied {{84||94|c}} TWh in 2020, up from just {{14||21|c}} TWh a decade earlier. Their share of 2020 generation was {{42%||52%|c}}.
    - question: What do we know about solar?
      text: |
        No solar figure is given for {{2005||2010|c}}. Output grew from 2 TWh in 2010 to {{22||31|c}} TWh in 2020, an {{elevenfold||eightfold|c}} increase, but it was still the {{smallest||second-smallest|c}} source.
    - text: |
        The decline of coal {{accelerated||slowed|c}} over time. Output dropped by 8 TWh in the first five years, {{22||30|c}} TWh in the next five, and {{33||27|c}} TWh between 2015 and 2020.
- name: flu-surveillance
  source: |
    ## Kestrel County influenza update

    Laboratories report their results each week. Hospital stays are counted by date of admission.

    | Week ending | Tests | Confirmed cases | Hospitalizations |
    |---|---|---|---|
    | Dec 7 | 1,500 | 120 | 9 |
    | Dec 14 | 1,900 | 228 | 15 |
    | Dec 21 | 2,400 | 432 | 28 |
    | Dec 28 | 2,600 | 650 | 44 |
    | Jan 4 | 2,800 | 560 | 52 |
    | Jan 11 | 2,300 | 345 | 37 |
    | Jan 18 | 1,800 | 195 | 20 |
  reports:
    - text: |
        Flu cases in Kestrel County rose more than {{fivefold||sevenfold|c}} in three weeks, peaking at 650 in the week ending {{December 28||December 21|c}}. Hospitalizations crested {{a week||two weeks|c}} later, at 52.
    - question: Is the outbreak easing?
      text: |
        Yes. Confirmed cases have fallen for {{three||four|c}} consecutive weeks and are now {{70%||55%|c}} below the peak. Hospital admissions also dropped, from 37 to {{20||15|c}} in the latest week.
    - text: |
        The county confirmed {{2,530||2,350|c}} cases over the seven weeks, and {{205||250|c}} people were hospitalized{{||, most of them over 65|u}}.
    - text: |
        Test positivity climbed from 8% in the first week to {{25%||32%|c}} in the week ending December 28. Testing {{increased||decreased|c}} to 2,800 the next week, even as cases fell by {{90||130|c}}.
    - question: How many cases were reported in the weeks ending in January?
      text: |
        The three January weeks add up to **{{1,100||1,200|c}}** cases. That is {{fewer||more|c}} than the 1,430 recorded in the four December weeks.
    - text: |
        Cases {{nearly doubled||nearly tripled|c}} in the week ending December 14, reaching 228. Weekly counts then stayed above 400 for {{three||four|c}} weeks, before dropping to {{345||315|c}} in the week ending January 11.
- name: airline-fiscal-years
  source: {"caption": "Altura Air annual results", "columns": ["Fiscal year", "Passengers (m)", "Revenue (€m)", "Operating profit (€m)", "Fleet size"], "rows": [["FY2019", 14.0, 1600, 128, 62], ["FY2020", 5.6, 640, -310, 58], ["FY2021", 7.0, 820, -140, 51], ["FY2022", 12.2, 1500, 45, 55], ["FY2023", 15.4, 2000, 180, 64], ["FY2024", 16.8, 2160, 162, 70]]}
  reports:
    - text: |
        Altura Air's revenue rose {{8%||12%|c}} to €2.16 billion in FY2024, its {{fourth||fifth|c}} straight year of growth. Operating profit, however, {{fell||rose|c}} 10% to €162 million.
    - question: When did the airline return to profit?
      text: |
        It returned to profit in **{{FY2022||FY2021|c}}**, earning €45 million after two years of losses totaling {{€450 million||€350 million|c}}. Profit {{quadrupled||doubled|c}} the following year.
    - text: |
        Passenger numbers plunged {{60%||40%|c}} in FY2020, to 5.6 million. They first exceeded the FY2019 level in {{FY2023||FY2022|c}} and reached {{16.8||18.6|c}} million a year later.
    - text: |
        The fleet shrank from 62 aircraft to a low of {{51||55|c}} in FY2021. The carrier has since grown it by {{19||15|c}} planes, including {{nine||six|c}} in FY2023 alone.
    - question: What was the operating margin in the most profitable year?
      text: |
        In {{FY2023||FY2024|c}}, Altura Air earned €180 million on revenue of €2 billion, a margin of {{9%||11%|c}}. That compares with {{8%||6%|c}} in FY2019.
    - text: |
        The operating loss {{narrowed||widened|c}} from €310 million in FY2020 to €140 million in FY2021, as revenue improved by {{€180 million||€280 million|c}}. Over the last three fiscal years, the airline has made a cumulative operating profit of {{€387 million||€342 million|c}}.
