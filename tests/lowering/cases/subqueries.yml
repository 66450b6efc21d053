- query: select id from staff where team in (select team from teams)
  types: [int]
  rows: [[1], [2], [3], [4], [5], [8]]
- query: select id from staff where team not in (select team from teams)
  types: [int]
  rows: []
- query: select id from staff where team not in (select team from teams where team is not null)
  types: [int]
  rows: [[7]]
- query: select id from staff where code in (select size from teams)
  types: [int]
  rows: [[2], [6], [8]]
- query: select id from staff where pay not in (select name from staff)
  types: [int]
  rows: [[1], [2], [3], [4], [6], [8], [9]]
- query: select id from staff s where pay + 100 not in (select name from staff t where t.team = s.team)
  types: [int]
  rows: [[1], [2], [3], [4], [6], [8], [9]]
- query: select id from staff where code not in (select size from teams)
  types: [int]
  rows: [[1], [3], [4], [7], [9]]
- query: select id from staff s where pay not in (select size from teams t where t.team = s.team)
  types: [int]
  rows: [[1], [2], [3], [4], [6], [7], [8], [9]]
- query: select id from staff s where exists (select 1 from teams t where t.team = s.team and size > pay)
  types: [int]
  rows: [[4]]
- query: select id from staff s where not exists (select * from teams t where t.team = s.team) or id = 1
  types: [int]
  rows: [[1], [6], [7], [9]]
- query: select id from staff s where exists (select count(*) from teams t where t.team = s.team)
  types: [int]
  rows: [[1], [2], [3], [4], [5], [6], [7], [8], [9]]
- query: 'select id, (select max(size) from teams), (select count(*) from teams t where t.team = s.team) from staff s'
  types: [int, int, bigint]
  rows: [[1, 20, 1], [2, 20, 1], [3, 20, 1], [4, 20, 1], [5, 20, 1], [6, 20, 0], [7, 20, 0], [8, 20, 1], [9, 20, 0]]
- query: 'select id, team in (select team from teams), exists (select 1 from teams t where t.size = s.pay) from staff s'
  types: [int, boolean, boolean]
  rows: [[1, true, false], [2, true, true], [3, true, true], [4, true, false], [5, true, false], [6, null, true], [7, null, false], [8, true, false], [9, null, false]]
- query: select id from staff s where pay > (select avg(pay) from staff t where t.team = s.team)
  types: [int]
  rows: [[2], [3], [8]]
- query: select id from staff where pay = (select size from teams)
  fails: true
- query: select id from staff where pay > all (select size from teams)
  types: [int]
  rows: [[8]]
- query: 'select id, pay < any (select size from teams), pay <> all (select pay from staff where id > 3), pay >= some (select size from teams where size < 0) from staff'
  types: [int, boolean, boolean, boolean]
  rows: [[1, true, null, false], [2, false, null, false], [3, false, null, false], [4, true, false, false], [5, null, null, false], [6, true, false, false], [7, null, null, false], [8, false, false, false], [9, true, false, false]]
- query: select id from staff where pay = all (select size from teams where size = 7)
  fails: true
- query: select id from staff where pay <> any (select size from teams)
  fails: true
- query: select team from staff s group by team having sum(pay) > (select max(size) from teams t where t.team = s.team)
  types: [string]
  rows: [[blue], [red]]
- query: 'select id from staff where (team, pay) in (select team, size from teams)'
  fails: true
- query: 'select id, round(pay / (select sum(pay) from staff), 2), case (select min(size) from teams) when 0 then (select max(size) from teams) else pay end from staff'
  types: [int, double, int]
  rows: [[1, 0.1, 20], [2, 0.19, 20], [3, 0.19, 20], [4, 0.05, 20], [5, null, 20], [6, 0.07, 20], [7, null, 20], [8, 0.39, 20], [9, 0.01, 20]]
- query: 'select id, code in (select size from teams), code not in (select size from teams) from staff'
  types: [int, boolean, boolean]
  rows: [[1, false, true], [2, true, false], [3, false, true], [4, false, true], [5, null, null], [6, true, false], [7, false, true], [8, true, false], [9, false, true]]
