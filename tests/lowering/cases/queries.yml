- query: select team from staff union select team from teams
  types: [string]
  rows: [[blue], [green], [pink], [red], [null]]
- query: select pay from staff union all select rate from staff where id < 3
  types: [double]
  rows: [[1.0], [1.5], [10.0], [2.25], [20.0], [20.0], [40.0], [5.0], [7.0], [null], [null]]
- query: select team from staff intersect select team from teams
  types: [string]
  rows: [[blue], [red], [null]]
- query: select team from staff except select team from teams
  types: [string]
  rows: [[green]]
- query: select team from staff except all select team from teams
  types: [string]
  rows: [[blue], [blue], [green], [red], [red], [null]]
- query: select team from staff intersect all select team from staff where id > 2
  types: [string]
  rows: [[blue], [blue], [blue], [green], [red], [null], [null]]
- query: select team from staff minus select 'red' union all select 'x' intersect select 'x'
  types: [string]
  rows: [[x]]
- query: 'select id as a, pay as b from staff where id = 1 union all select pay as b, id as a from staff where id = 1'
  names: [a, b]
  types: [int, int]
  rows: [[1, 10], [10, 1]]
- query: select id from staff union all select size from teams order by id desc limit 3
  types: [int]
  rows: [[20], [9], [8]]
- query: select * from ((select id from staff order by id limit 2) union all (select size from teams order by size desc limit 1)) u
  types: [int]
  rows: [[1], [20], [2]]
- query: select id from staff union all select name from staff
  fails: true
- query: 'select id from staff union all select 1, 2'
  fails: true
- query: select null as x union all select 1 union all select 2.5D
  types: [double]
  rows: [[1.0], [2.5], [null]]
- query: 'with a as (select id, pay from staff), b (n, p) as (select * from a where pay > 9) select x.n, y.n from b x join b y on x.p = y.p'
  types: [int, int]
  rows: [[1, 1], [2, 2], [2, 3], [3, 2], [3, 3], [8, 8]]
- query: 'with first as (select n + 1 as n from second), second as (select 1 as n) select * from first'
  types: [int]
  rows: [[2]]
- query: with teams as (select 1 as size) select * from teams
  types: [int]
  rows: [[1]]
- query: with teams as (select size + 1 as size from teams) select * from teams
  fails: true
- query: select * from (with a as (select 1 as x) select * from a) b
  types: [int]
  rows: [[1]]
- query: 'from staff select id, name where pay = 20'
  types: [int, string]
  rows: [[2, birch], [3, cedar]]
- query: 'from (from staff select team, count(*) as n group by team) t select t.* where n > 1'
  types: [string, bigint]
  rows: [[blue, 3], [red, 3], [null, 2]]
- query: 'values (1, ''a''), (2, null)'
  names: [col1, col2]
  types: [int, string]
  rows: [[1, a], [2, null]]
- query: 'select * from (values (1, ''a''), (2, ''b'')) as t (n, s)'
  fails: true
- query: 'select * from table(values (1, ''a''), (2, ''b'')) as t (n, s)'
  types: [int, string]
  rows: [[1, a], [2, b]]
- query: 'select id, pay from staff order by pay, id'
  types: [int, int]
  rows: [[9, 1], [4, 5], [6, 7], [1, 10], [2, 20], [3, 20], [8, 40], [5, null], [7, null]]
- query: 'select id, pay from staff order by pay desc, id'
  types: [int, int]
  rows: [[5, null], [7, null], [8, 40], [2, 20], [3, 20], [1, 10], [6, 7], [4, 5], [9, 1]]
- query: 'select id, pay from staff order by 2 nulls first, 1 desc'
  types: [int, int]
  rows: [[7, null], [5, null], [9, 1], [4, 5], [6, 7], [1, 10], [3, 20], [2, 20], [8, 40]]
- query: 'select name from staff order by rate desc nulls last, id limit 2, 3'
  types: [string]
  rows: [[hazel], [birch], [oak]]
- query: select name from staff order by id limit 2 offset 7
  types: [string]
  rows: [[maple], [oak]]
- query: select -id as id from staff order by id
  types: [int]
  rows: [[-9], [-8], [-7], [-6], [-5], [-4], [-3], [-2], [-1]]
- query: select -id as id from staff s order by s.id
  types: [int]
  rows: [[-1], [-2], [-3], [-4], [-5], [-6], [-7], [-8], [-9]]
- query: select -id as id from staff order by id + 0
  types: [int]
  rows: [[-9], [-8], [-7], [-6], [-5], [-4], [-3], [-2], [-1]]
- query: 'select id as n from staff order by n % 3, n'
  types: [int]
  rows: [[3], [6], [9], [1], [4], [7], [2], [5], [8]]
- query: select id from staff order by 3
  fails: true
- query: select s from odd order by s
  types: [string]
  rows: [[''], ['  padded  '], [Hello World], [a], ['a,b,,c,'], [a.b.c], ["café\tTAB"], [it's 100%_\], ['line

        end

        '], [straße ﬁn], [İstanbul ΟΔΟΣ], [日本語x], [null], [null]]
- query: select e from odd where e <> 0 or e is null order by e
  types: [double]
  rows: [[-.inf], [-1234.5], [-1.0], [0.5], [1.0], [2.0], [3.0], [1.0e+300], [.inf], [.nan], [null], [null]]
- query: select point from odd order by point
  types: [struct]
  rows: [[{x: -1, label: é}], [{x: 0, label: ''}], [{x: 1, label: a}], [{x: 1, label: a}], [{x: 3, label: null}], [{x: null, label: b}], [null], [null], [null], [null], [null], [null], [null], [null]]
- query: 'select * from (select id from staff order by pay desc, id limit 3) t'
  types: [int]
  rows: [[5], [7], [8]]
- query: select id from staff limit 0
  types: [int]
  rows: []
- query: 'select id, pay from staff sort by pay, id limit 3'
  types: [int, int]
  rows: [[4, 5], [6, 7], [9, 1]]
- query: select pay from staff cluster by pay limit 3
  types: [int]
  rows: [[1], [null], [null]]
- query: select pay from staff distribute by pay sort by pay limit 3
  types: [int]
  rows: [[1], [5], [7]]
- query: select id from staff tablesample (2 rows) s
  types: [int]
  rows: [[1], [2]]
- query: 'select id + 1, name as `Odd Name`, ''x'', point.x, ints[0], count(*) over () as n from (select odd.*, ''n'' as name from odd) o where id = 2'
  names: [_c0, odd name, _c2, x, _c4, n]
  types: [int, string, string, int, int, bigint]
  rows: [[3, n, x, 1, 1, 1]]
- query: 'select *, 1 from teams'
  names: [team, size, _c1]
  types: [string, int, int]
  rows: [[blue, 20, 1], [pink, 0, 1], [red, 3, 1], [null, 7, 1]]
- query: select id as date from staff
  fails: true
- query: 'select id, pay from staff order by pay, id'
  settings: {hive.default.nulls.last: 'false'}
  types: [int, int]
  rows: [[5, null], [7, null], [9, 1], [4, 5], [6, 7], [1, 10], [2, 20], [3, 20], [8, 40]]
- query: select big > d from odd
  settings: {hive.strict.checks.type.safety: 'true'}
  fails: true
- query: select m = '1' from odd
  settings: {hive.strict.checks.type.safety: 'true'}
  fails: true
- query: 'select id, i = ''1'', big in (''1'') from odd'
  settings: {hive.strict.checks.type.safety: 'true'}
  types: [int, boolean, boolean]
  rows: [[1, false, false], [10, false, false], [11, false, false], [12, false, false], [13, false, false], [14, null, null], [2, true, false], [3, false, true], [4, false, false], [5, false, false], [6, false, false], [7, false, null], [8, false, false], [9, null, false]]
- query: select cast(i as timestamp) from odd
  settings: {hive.strict.timestamp.conversion: 'true'}
  fails: true
- query: select id from odd where i and id < 4
  types: [int]
  rows: [[2], [3]]
- query: 'select * from (values (1 as n, ''a'' as s), (2, ''b'')) t'
  names: [n, s]
  types: [int, string]
  rows: [[1, a], [2, b]]
- query: 'select * from (select size as a, 2 as a from teams) t where a = 3'
  names: [a, _col1]
  types: [int, int]
  rows: [[3, 2]]
- query: 'select 7 / 2, 7 / 0, cast(3.5 as int), 2147483647 + 1, ''10'' > 9, cast(2.5e7 as string), array(''a'', ''b'')[1]'
  types: [double, double, int, int, boolean, string, string]
  rows: [[3.5, null, 3, -2147483648, true, 2.5E7, b]]
- query: select date '2012-01-01' + (1 + 1) days
  names: [days]
  types: [date]
  rows: [['2012-01-03']]
