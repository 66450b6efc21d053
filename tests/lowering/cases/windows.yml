- query: 'select id, row_number() over (order by pay, id), rank() over (order by pay), dense_rank() over (order by pay desc), percent_rank() over (order by pay), cume_dist() over (order by pay nulls first), ntile(4) over (order by id) from staff'
  types: [int, int, int, int, double, double, int]
  rows: [[1, 4, 4, 4, 0.375, 0.6666666666666666, 1], [2, 5, 5, 3, 0.5, 0.8888888888888888, 1], [3, 6, 5, 3, 0.5, 0.8888888888888888, 1], [4, 2, 2, 6, 0.125, 0.4444444444444444, 2], [5, 8, 8, 1, 0.875, 0.2222222222222222, 2], [6, 3, 3, 5, 0.25, 0.5555555555555556, 3], [7, 9, 8, 1, 0.875, 0.2222222222222222, 3], [8, 7, 7, 2, 0.75, 1.0, 4], [9, 1, 1, 7, 0.0, 0.3333333333333333, 4]]
- query: 'select id, rank() over (partition by team order by pay desc nulls last), rank() over (partition by team), percent_rank() over (partition by team order by pay), count(*) over (), ntile(20) over (order by id) from staff'
  types: [int, int, int, double, bigint, int]
  rows: [[1, 3, 1, 0.0, 9, 1], [2, 1, 1, 0.5, 9, 2], [3, 1, 1, 0.5, 9, 3], [4, 2, 1, 0.0, 9, 4], [5, 3, 1, 1.0, 9, 5], [6, 1, 1, 1.0, 9, 6], [7, 1, 1, 0.0, 9, 7], [8, 1, 1, 0.5, 9, 8], [9, 2, 1, 0.0, 9, 9]]
- query: 'select id, lag(pay) over w, lead(pay, 2) over w, lag(pay, 1, -1) over w, lead(rate, 1, pay) over w, lag(name, 0) over w, lag(bonus, 1, 0) over w from staff window w as (partition by team order by id)'
  types: [int, int, int, int, double, string, 'decimal(6,2)']
  rows: [[1, null, 20, -1, 2.25, ash, '0'], [2, 10, null, 10, null, birch, '1.1'], [3, 20, null, 20, 20.0, cedar, '2.25'], [4, null, 40, -1, 4.0, elm, '0'], [5, 5, null, 5, -1.0, fir, '0.05'], [6, null, null, -1, 2.0, hazel, '0'], [7, null, null, -1, null, larch, '0'], [8, null, null, null, 40.0, maple, '10'], [9, 7, null, 7, 1.0, oak, '3.33']]
- query: 'select id, lag(pay, 1, 1.5) over (order by id), lag(pay, 1, ''7'') over (order by id), lag(name, 1, 5) over (order by id) from staff'
  types: [int, int, int, string]
  rows: [[1, 1, 7, '5'], [2, 10, 10, ash], [3, 20, 20, birch], [4, 20, 20, cedar], [5, 5, 5, elm], [6, null, null, fir], [7, 7, 7, hazel], [8, null, null, larch], [9, 40, 40, maple]]
- query: 'select id, first_value(pay) over w, last_value(pay) over w, first_value(rate, true) over w, last_value(pay, true) over w, last_value(pay ignore nulls) over w, first_value(pay) respect nulls over w from staff window w as (order by id desc)'
  types: [int, int, int, double, int, int, int]
  rows: [[1, 1, 10, 2.0, 10, 10, 1], [2, 1, 20, 2.0, 20, 20, 1], [3, 1, 20, 2.0, 20, 20, 1], [4, 1, 5, 2.0, 5, 5, 1], [5, 1, null, 2.0, 7, 7, 1], [6, 1, 7, 2.0, 7, 7, 1], [7, 1, null, 2.0, 40, 40, 1], [8, 1, 40, 2.0, 40, 40, 1], [9, 1, 1, 2.0, 1, 1, 1]]
- query: 'select id, first_value(pay) over w, last_value(pay) over w, first_value(pay, true) over w, last_value(pay, true) over w from staff window w as (order by id rows between 1 preceding and 1 following)'
  types: [int, int, int, int, int]
  rows: [[1, 10, 20, 10, 20], [2, 10, 20, 10, 20], [3, 20, 5, 20, 5], [4, 20, null, 20, 5], [5, 5, 7, 5, 7], [6, null, null, 7, 7], [7, 7, 40, 7, 40], [8, null, 1, 40, 1], [9, 40, 1, 40, 1]]
- query: 'select id, first_value(pay, true) over w, last_value(pay, true) over w, sum(pay) over w, min(pay) over w from staff window w as (order by id rows between current row and unbounded following)'
  types: [int, int, int, bigint, int]
  rows: [[1, 10, 1, 103, 1], [2, 20, 1, 93, 1], [3, 20, 1, 73, 1], [4, 5, 1, 53, 1], [5, 7, 1, 48, 1], [6, 7, 1, 48, 1], [7, 40, 1, 41, 1], [8, 40, 1, 41, 1], [9, 1, 1, 1, 1]]
- query: 'select id, first_value(pay) over w, last_value(pay) over w, sum(pay) over w, count(pay) over w, max(pay) over w, avg(pay) over w from staff window w as (order by id rows between 3 preceding and 1 preceding)'
  types: [int, int, int, bigint, bigint, int, double]
  rows: [[1, null, null, null, 0, null, null], [2, 10, 10, 10, 1, 10, 10.0], [3, 10, 20, 30, 2, 20, 15.0], [4, 10, 20, 50, 3, 20, 16.666666666666668], [5, 20, 5, 45, 3, 20, 15.0], [6, 20, null, 25, 2, 20, 12.5], [7, 5, 7, 12, 2, 7, 6.0], [8, null, null, 7, 1, 7, 7.0], [9, 7, 40, 47, 2, 40, 23.5]]
- query: 'select id, first_value(pay) over w, last_value(pay) over w, sum(pay) over w, count(pay) over w, min(pay) over w, avg(pay) over w from staff window w as (order by id rows between 1 following and 2 following)'
  types: [int, int, int, bigint, bigint, int, double]
  rows: [[1, 20, 20, 40, 2, 20, 20.0], [2, 20, 5, 25, 2, 5, 12.5], [3, 5, null, 5, 1, 5, 5.0], [4, null, 7, 7, 1, 7, 7.0], [5, 7, null, 7, 1, 7, 7.0], [6, null, 40, 40, 1, 40, 40.0], [7, 40, 1, 41, 2, 1, 20.5], [8, 1, 1, 1, 1, 1, 1.0], [9, null, null, null, 0, null, null]]
- query: 'select id, sum(pay) over w, avg(bonus) over w, sum(bonus) over w, count(*) over w, max(name) over w, stddev(pay) over w, sum(code) over w, avg(code) over w, last_value(pay) over w from staff window w as (order by pay)'
  types: [int, bigint, 'decimal(10,6)', 'decimal(16,2)', bigint, string, double, double, double, int]
  rows: [[1, 23, '1.12', '4.48', 4, oak, 3.2691742076555053, 23.0, 5.75, 10], [2, 63, '1.346', '6.73', 6, oak, 7.22841614740048, 43.0, 8.6, 20], [3, 63, '1.346', '6.73', 6, oak, 7.22841614740048, 43.0, 8.6, 20], [4, 6, '0.025', '0.05', 2, oak, 2.0, 6.0, 3.0, 5], [5, 103, '3.5', '24.5', 9, oak, 12.30231436663485, 46.0, 7.666666666666667, null], [6, 13, '1.126667', '3.38', 3, oak, 2.494438257849294, 13.0, 4.333333333333333, 7], [7, 103, '3.5', '24.5', 9, oak, 12.30231436663485, 46.0, 7.666666666666667, null], [8, 103, '2.416667', '14.5', 7, oak, 12.30231436663485, 46.0, 7.666666666666667, 40], [9, 1, '0', '0', 1, oak, 0.0, 1.0, 1.0, 1]]
- query: 'select id, sum(id) over (order by pay range between 5 preceding and current row), count(*) over (order by rate range between 1 preceding and 1 following), sum(id) over (order by bonus range 2 preceding) from staff'
  types: [int, bigint, bigint, bigint]
  rows: [[1, 11, 4, 14], [2, 5, 3, 16], [3, 5, 1, 10], [4, 13, 2, 13], [5, 12, 2, 13], [6, 10, 2, 9], [7, 12, 1, 10], [8, 8, 1, 8], [9, 9, 3, 9]]
- query: 'select id, sum(id) over (order by joined range between 2 preceding and 1 following), sum(id) over (order by cast(joined as timestamp) range 86400 preceding) from staff'
  types: [int, bigint, bigint]
  rows: [[1, 10, 10], [2, 6, 2], [3, 5, 5], [4, 9, 4], [5, 9, 9], [6, 6, 6], [7, 7, 7], [8, 8, 8], [9, 10, 9]]
- query: 'select id, sum(id) over (order by pay range between 10 preceding and 3 preceding), sum(id) over (order by joined range between 40 preceding and 1 preceding), sum(id) over (order by bonus range between 9 preceding and 1 preceding) from staff'
  types: [int, bigint, bigint, bigint]
  rows: [[1, 13, null, null], [2, 1, 10, 13], [3, 1, 10, 10], [4, 9, 15, null], [5, 12, 15, 21], [6, 9, 6, 14], [7, 12, null, 10], [8, null, 15, 22], [9, null, null, null]]
- query: 'select id, sum(id) over (order by team, pay range between unbounded preceding and current row), sum(id) over (order by team range between current row and current row), sum(id) over (partition by team rows between unbounded preceding and unbounded following) from staff'
  types: [int, bigint, bigint, bigint]
  rows: [[1, 25, 6, 6], [2, 30, 6, 6], [3, 30, 6, 6], [4, 4, 17, 17], [5, 17, 17, 17], [6, 45, 15, 15], [7, 24, 7, 7], [8, 12, 17, 17], [9, 39, 15, 15]]
- query: 'select id, sum(id) over (partition by pay range between 1 preceding and current row) from staff'
  fails: true
- query: 'select id, count(distinct pay) over (partition by team), sum(distinct pay) over (partition by team), avg(distinct pay) over (partition by team), count(distinct pay) over (order by id) from staff'
  types: [int, bigint, bigint, double, bigint]
  rows: [[1, 2, 30, 15.0, 1], [2, 2, 30, 15.0, 2], [3, 2, 30, 15.0, 2], [4, 2, 45, 22.5, 3], [5, 2, 45, 22.5, 3], [6, 2, 8, 4.0, 4], [7, 0, null, null, 4], [8, 2, 45, 22.5, 5], [9, 2, 8, 4.0, 6]]
- query: 'select id, collect_list(pay) over (partition by team order by id), collect_set(pay) over (order by id desc rows 2 preceding), collect_list(id) over (partition by team order by id desc rows between unbounded preceding and unbounded following) from staff'
  types: [int, array, array, array]
  rows: [[1, [10], [20, 10], [3, 2, 1]], [2, [10, 20], [5, 20], [3, 2, 1]], [3, [10, 20, 20], [5, 20], [3, 2, 1]], [4, [5], [7, 5], [8, 5, 4]], [5, [5], [7], [8, 5, 4]], [6, [7], [40, 7], [9, 6]], [7, [], [1, 40], [7]], [8, [5, 40], [1, 40], [8, 5, 4]], [9, [7, 1], [1], [9, 6]]]
- query: 'select id, percentile(pay, 0.5) over (partition by team), corr(pay, rate) over (partition by team) from staff'
  types: [int, double, double]
  rows: [[1, 20.0, 1.0], [2, 20.0, 1.0], [3, 20.0, 1.0], [4, 22.5, -1.0], [5, 22.5, -1.0], [6, 4.0, 1.0], [7, null, null], [8, 22.5, -1.0], [9, 4.0, 1.0]]
- query: 'select team, sum(pay), rank() over (order by sum(pay) desc), sum(sum(pay)) over (), sum(pay) / sum(sum(pay)) over () from staff group by team having count(*) > 1'
  types: [string, bigint, int, bigint, double]
  rows: [[blue, 45, 2, 103, 0.4368932038834951], [red, 50, 1, 103, 0.4854368932038835], [null, 8, 3, 103, 0.07766990291262135]]
- query: 'select id, sum(id - lag(id, 1)) over (order by id rows between 2 preceding and current row) from staff'
  types: [int, bigint]
  rows: [[1, null], [2, 1], [3, 2], [4, 3], [5, 3], [6, 3], [7, 3], [8, 3], [9, 3]]
- query: 'select id, sum(pay) over (w rows 1 preceding), sum(pay) over v from staff window w as (distribute by team sort by id), v as (w rows between current row and 1 following)'
  types: [int, bigint, bigint]
  rows: [[1, 10, 30], [2, 30, 40], [3, 40, 20], [4, 5, 5], [5, 5, 40], [6, 7, 8], [7, null, null], [8, 40, 40], [9, 8, 1]]
- query: 'select id, sum(pay) over (cluster by team), max(id) over (partition by (team, pay)) from staff'
  types: [int, bigint, int]
  rows: [[1, 50, 1], [2, 50, 3], [3, 50, 3], [4, 45, 4], [5, 45, 5], [6, 8, 6], [7, null, 7], [8, 45, 8], [9, 8, 9]]
- query: select id from staff qualify row_number() over (partition by team order by id desc) = 1
  types: [int]
  rows: [[3], [7], [8], [9]]
- query: 'select id, rank() over (order by pay) as r from staff qualify r < 3'
  types: [int, int]
  rows: [[4, 2], [9, 1]]
- query: 'select distinct team, count(*) over (partition by team) from staff'
  types: [string, bigint]
  rows: [[blue, 3], [green, 1], [red, 3], [null, 2]]
- query: 'select id from staff order by rank() over (order by pay desc), id'
  types: [int]
  rows: [[5], [7], [8], [2], [3], [1], [6], [4], [9]]
- query: 'select id, rank(pay) over (order by id) from staff'
  fails: true
- query: 'select id, rank() over (order by id rows 1 preceding) from staff'
  fails: true
- query: 'select id, lag(pay) over (order by id rows 1 preceding) from staff'
  fails: true
- query: 'select id, sum(pay) over (order by id rows between 0 preceding and current row) from staff'
  types: [int, bigint]
  rows: [[1, 10], [2, 20], [3, 20], [4, 5], [5, null], [6, 7], [7, null], [8, 40], [9, 1]]
- query: 'select id, sum(pay) over (order by id rows between 1 following and 1 preceding) from staff'
  fails: true
- query: 'select id, sum(pay) over (order by id rows 1 following) from staff'
  fails: true
- query: 'select id, count(*) over (order by 1), count(*) over (partition by 1 order by id) from staff'
  types: [int, bigint, bigint]
  rows: [[1, 9, 1], [2, 9, 2], [3, 9, 3], [4, 9, 4], [5, 9, 5], [6, 9, 6], [7, 9, 7], [8, 9, 8], [9, 9, 9]]
- query: select id from staff where rank() over (order by id) = 1
  fails: true
- query: 'select id, rank() over (partition by team order by id) from noop(on staff partition by team order by id)'
  types: [int, int]
  rows: [[1, 1], [2, 2], [3, 3], [4, 1], [5, 2], [6, 1], [7, 1], [8, 3], [9, 2]]
- query: 'with ranked as (select id, team, row_number() over (partition by team order by pay desc, name) as n from staff) select id, n, array(n) from ranked where n <= 2'
  types: [int, int, array]
  rows: [[2, 1, [1]], [3, 2, [2]], [5, 1, [1]], [6, 1, [1]], [7, 1, [1]], [8, 2, [2]], [9, 2, [2]]]
- query: 'select * from (select id, row_number() over (partition by team order by rate, id desc) as n from staff) s where n = 1 and id > 1'
  types: [int, int]
  rows: [[7, 1], [8, 1], [9, 1]]
- query: 'select id, sum(id) over (order by name range between 2 preceding and 2 following), sum(id) over (order by id range between 1 following and 3 following), sum(id) over (order by id nulls first range 2 preceding), sum(id) over (order by team desc range between 1 preceding and 1 following) from staff where team is not null'
  types: [int, bigint, bigint, bigint, bigint]
  rows: [[1, 1, 7, 1, 6], [2, 2, 9, 3, 6], [3, 3, 5, 6, 6], [4, 4, 7, 9, 17], [5, 5, 15, 12, 17], [7, 7, null, 12, 7], [8, 8, null, 15, 17]]
- query: 'select id, sum(id) over (order by pay desc range between current row and 10 following), sum(id) over (order by pay desc range between 30 preceding and 10 preceding) from staff where pay is not null'
  types: [int, bigint, bigint]
  rows: [[1, 20, 8], [2, 6, 8], [3, 6, 8], [4, 13, 5], [6, 19, 5], [8, 8, null], [9, 9, 5]]
- query: 'select id, last_value(pay, true) over (partition by team order by id rows unbounded preceding), lag(rate) over (partition by team order by id), lead(id) over (partition by team order by id) from staff'
  types: [int, int, double, int]
  rows: [[1, 10, null, 2], [2, 20, 1.5, 3], [3, 20, 2.25, null], [4, 5, null, 5], [5, 5, 0.5, 8], [6, 7, null, 9], [7, null, null, null], [8, 40, 4.0, null], [9, 1, 4.0, null]]
