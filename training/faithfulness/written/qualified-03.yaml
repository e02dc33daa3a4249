- source: |
    The warranty covers water damage only if the phone was in an approved case at the time. Cracked screens are never covered.
  text: |
    The warranty covers water damage {{for phones kept in an approved case||in all circumstances|c}}, but it never covers cracked screens.
- source: |
    If you are wondering about parking, the hotel has 60 spaces, all free to guests. There are no charging points for electric cars.
  text: |
    The hotel has 60 free parking spaces for guests, {{none||some|c}} of them with electric charging points.
- source: |
    Fenwick Grove Primary, a school of about 300 pupils on the edge of town, won the regional chess title for the third year running. The team is coached by the caretaker, Ali Demir.
  text: |
    Fenwick Grove Primary won the regional chess title for the third year running, coached by the school's {{caretaker||head teacher|c}}, Ali Demir.
- source: |
    Among women over 65, the supplement reduced hip fractures by 22%. No benefit was seen in men or in younger women.
  question: Does the supplement prevent fractures?
  text: |
    The supplement reduced hip fractures by 22% {{in older women||across all participants|c}}.
- source: |
    Before the 2016 merger, Talbrook Bank had 140 branches. It has since closed more than half of them.
  text: |
    Talbrook Bank {{once had||has|c}} 140 branches.
- source: |
    Contrary to popular belief, the moat at Hessing Castle was never filled with water. It served as a pen for livestock.
  text: |
    {{Many people wrongly assume||Records show|c}} that Hessing Castle's moat was filled with water.
- source: |
    The ferry, painted this year in the company's new blue livery, leaves Skarne at 07:15 and reaches Holm at 09:00. Bicycles travel free.
  text: |
    The ferry leaves Skarne at 7:15 a.m. and reaches Holm at 9. Bicycles {{cost nothing to bring||require a separate fee|c}}.
- source: |
    Veltra Motors could cut as many as 800 jobs if the tariff is introduced, its chief executive warned. Ministers have yet to decide on the tariff.
  text: |
    Veltra Motors {{says a possible tariff might cost||will cut|u}} up to 800 jobs.
- source: |
    Visitors from the listed countries do not need a visa, so long as they stay fewer than 30 days and do not take paid work.
  text: |
    Visitors from the listed countries do not need a visa {{for short stays of under 30 days that involve no paid work||for stays of any length|c}}.
- source: |
    The manufacturer claims that the paint removes formaldehyde from indoor air. Independent tests by the Osk Consumer Lab found no measurable effect.
  text: |
    The paint {{is marketed as removing||removes|c}} formaldehyde from indoor air.
- source: |
    Interestingly, and to the surprise of the organisers, the festival sold all 12,000 tickets in two days. Last year it took five weeks.
  text: |
    The festival sold all 12,000 tickets in two days, {{far faster than||just as it did|c}} last year.
- source: |
    The function returns a sorted list unless the input contains None, in which case it raises a TypeError.
  text: |
    The function returns a sorted list {{for inputs free of None||even when the input contains None|c}}.
- source: |
    Striker Jonas Eke is likely to miss Saturday's derby with a sore hamstring. He will have a fitness test on Friday before a decision is made.
  text: |
    Jonas Eke {{will probably sit out||has been ruled out of|u}} Saturday's derby because of a hamstring problem.
- source: |
    The grey-cheeked rail, first described in 1871 by a ship's surgeon, lives only on Tamsin Island. It cannot fly. About 400 remain.
  text: |
    The grey-cheeked rail is a flightless bird found only on Tamsin Island, with roughly {{400||4,000|c}} left.
- source: |
    The council had planned to build 200 homes on the old gasworks site, but abandoned the scheme when the soil was found to be contaminated.
  text: |
    The council {{dropped its plan to build||plans to build|c}} 200 homes on the old gasworks site.
