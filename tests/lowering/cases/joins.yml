- query: 'select s.id, t.size from staff s join teams t on s.team = t.team'
  types: [int, int]
  rows: [[1, 3], [2, 3], [3, 3], [4, 20], [5, 20], [8, 20]]
- query: 'select s.id, t.team from staff s left join teams t on s.team = t.team and s.pay > 10'
  types: [int, string]
  rows: [[1, null], [2, red], [3, red], [4, null], [5, null], [6, null], [7, null], [8, blue], [9, null]]
- query: 'select s.id, t.team from staff s right outer join teams t on s.team <=> t.team'
  types: [int, string]
  rows: [[1, red], [2, red], [3, red], [4, blue], [5, blue], [6, null], [8, blue], [9, null], [null, pink]]
- query: 'select s.id, t.size from staff s full outer join teams t on s.code = t.size'
  types: [int, int]
  rows: [[1, null], [2, 20], [3, null], [4, null], [5, null], [6, 7], [7, null], [8, 3], [9, null], [null, 0]]
- query: 'select s.id, t.size from staff s left join teams t on s.pay between t.size and 10 or s.team = t.team'
  types: [int, int]
  rows: [[1, 0], [1, 3], [1, 7], [2, 3], [3, 3], [4, 0], [4, 20], [4, 3], [5, 20], [6, 0], [6, 3], [6, 7], [7, null], [8, 20], [9, 0]]
- query: 'select id, size from staff, teams where pay = size'
  types: [int, int]
  rows: [[2, 20], [3, 20], [6, 7]]
- query: 'select id, size from staff cross join teams on pay < size and id = 9'
  types: [int, int]
  rows: [[9, 20], [9, 3], [9, 7]]
- query: select * from teams a join teams b using (team)
  types: [string, int, int]
  rows: [[blue, 20, 20], [pink, 0, 0], [red, 3, 3]]
- query: 'select * from teams a full join (select ''red'' as team, 1 as n union all select ''grey'', 2) b using (team)'
  types: [string, int, int]
  rows: [[blue, 20, null], [pink, 0, null], [red, 3, 1], [null, 7, null], [null, null, 2]]
- query: select id from staff s left semi join teams t on s.team = t.team
  types: [int]
  rows: [[1], [2], [3], [4], [5], [8]]
- query: select id from staff s left anti join teams t on s.team = t.team
  fails: true
- query: select t.size from staff s left semi join teams t on s.team = t.team
  fails: true
- query: 'select a.id, c.team from staff a, teams b right join teams c on b.size = c.size and a.pay = c.size'
  types: [int, string]
  rows: [[2, blue], [3, blue], [6, null], [null, pink], [null, red]]
- query: select team from staff join teams on pay = size
  fails: true
- query: select * from teams join teams on true
  fails: true
- query: 'select * from (select id, id from staff) s'
  types: [int, int]
  rows: [[1, 1], [2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9]]
- query: 'select a.team, b.team from teams a join teams b on a.size = b.size'
  types: [string, string]
  rows: [[blue, blue], [pink, pink], [red, red], [null, null]]
- query: select * from (select 1)
  fails: true
