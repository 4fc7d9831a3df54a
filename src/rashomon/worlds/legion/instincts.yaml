# How the built-in minds weigh their choices. All of it is read from one character's own knowledge, stale or not.

facts:
  daring: {of: people, known: self, shown: false}

define:
  believed_defence(spot): sum(strength(p) for p in enemies_at(spot, me.team) where fresh_news(p)) * cover(spot)
  fresh_news(p): p.role == "general" or p.as_of >= day - 1

  # A general gives an order time to work. Then, unless told otherwise, it is assumed to have been carried out.
  busy(officer): >-
    (officer.sealed or (officer.orders and officer.orders.holder != me.team)) and now - officer.sealed_at < 16h
  spoken_for: p.sealed or p.orders for p in captains_of(me.team)
  too_late: day == days and clock > 12:00
  wish_to_order(officer, spot): >-
    -9 if too_late or busy(officer) or spot in spoken_for
    else worth(officer, spot) - 1.2 * distance(officer.orders or officer.place, spot)
  worth(officer, spot): >-
    (0.8 * (day - spot.as_of) if spot != home else 0) if spot.holder == me.team
    else 0 if believed_defence(spot) > strength(officer)
    else 7 if spot in teams.seat
    else 4 + spot.crop / 40

  # A captain obeys unless it looks like suicide. With nothing left to obey, hunger or daring decides.
  order_stands: me.orders and here != me.orders and (me.orders.holder != me.team or me.orders.as_of <= ordered_on)
  ordered_on: 1 + floor(me.ordered_at / 24h)
  restless: (now - me.ordered_at) / 24h + me.daring
  wish_to_march(spot): >-
    -5 if believed_defence(spot) > 1.1 * strength(me)
    else (5 if distance(spot, me.orders) < distance(here, me.orders) else -2) if order_stands
    else min(restless - 1.6, 2) + (1.5 if starving_here else 0) if spot.holder != me.team
    else 1 + min(spot.barn, 40) / 40 if starving_here and spot.as_of < day
    else -2
  starving_here: me.wagons + (here.barn + here.crop * harvest if here.holder == me.team else 0) < ration(me)
  wish_to_recruit: 2 if day < days and me.wagons + here.barn - 20 >= ration(me) else -2

  # A rider looks for a captain where last seen, then where last sent, and then wherever news is oldest.
  likely_at(officer): officer.place or (officer.orders if officer.orders not in me.passed else null)
  urgency(spot): >-
    6 - distance(here, spot) if spot in (likely_at(p) for p in awaited)
    else 3 - distance(here, spot) if awaited and count(me.passed) < 5 and spot not in me.passed + teams.seat
    else 1.5 if spot == home
    else 1 + (day - spot.as_of) / 10 if here == home and spot in captains_of(me.team).orders and clock < 14:00
    else 0
  errand: first(p in best(urgency(p) for p in places - here) where urgency(p) > 0)

  # With the enemy on the direct road, a rider goes round if there is a way.
  guarded(spot): any(fresh_news(p) for p in enemies_at(spot, me.team))
  way_round(spot): >-
    spot in here.adjacent and distance(spot, errand) <= distance(here, errand)
    and not guarded(spot) and not guarded(toward(spot, errand))
  wish_to_ride(spot): >-
    -2 if not errand else 2 if spot == errand
    else 4 if guarded(toward(here, errand)) and way_round(spot)
    else -2

goals:
  win_the_war:
    says: {en: help my army win the valley, zh: 帮自己这一方打赢这场仗}
  carry_out_orders:
    says: {en: "take and hold {about}, as ordered", zh: "奉命拿下并守住{about}"}
    about: me.orders
    if: about == me.orders
    appeal: 2
