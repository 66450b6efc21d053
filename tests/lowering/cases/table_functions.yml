- query: select explode(skills) from staff
  names: [col]
  types: [string]
  rows: [[c], [c], [go], [go], [java], [r], [sql], [sql], [sql]]
- query: 'select explode(pairs) as (k, v) from odd'
  types: [string, int]
  rows: [[A, 1], [é, 3], [a, -1], [a, 1], [a, 1], [b, 2], [b, 7], [e, 5], [q, 4], [x, 0], [x, null], [z, 2]]
- query: select posexplode(words) from odd
  names: [pos, val]
  types: [int, string]
  rows: [[0, ''], [0, .], [0, A], [0, é], [0, a], [0, b], [0, e], [0, one], [0, q], [0, x], [0, x], [1, a], [1, a], [1, two], [1, z], [1, null], [2, b]]
- query: 'select inline(array(point, named_struct(''x'', id, ''label'', s))) from odd where id < 5'
  names: [x, label]
  types: [int, string]
  rows: [[0, ''], [1, ''], [1, a], [2, a], [3, Hello World], [3, null], [4, '  padded  '], [null, b]]
- query: 'select stack(2, id, name, pay) from staff where id < 3'
  names: [col0, col1]
  types: [int, string]
  rows: [[1, ash], [10, null], [2, birch], [20, null]]
- query: 'select stack(2, 1, ''a'', 2.5, ''b'')'
  fails: true
- query: 'select explode(array(id, pay)) as n from staff order by n desc limit 3'
  types: [int]
  rows: [[null], [null], [40]]
- query: select explode(collect_list(pay)) as p from staff
  types: [int]
  rows: [[10], [1], [20], [20], [40], [5], [7]]
- query: 'select id, explode(skills) from staff'
  fails: true
- query: 'select id, skill from staff lateral view explode(skills) v as skill where skill <> ''go'''
  types: [int, string]
  rows: [[1, java], [1, sql], [4, sql], [6, c], [8, c], [8, sql], [9, r]]
- query: 'select id, v.* from staff lateral view outer explode(skills) v'
  names: [id, col]
  types: [int, string]
  rows: [[1, java], [1, sql], [2, null], [3, null], [4, sql], [5, go], [5, go], [6, c], [7, null], [8, c], [8, sql], [9, r]]
- query: 'select id, k, n from odd lateral view outer explode(pairs) p as k, n'
  types: [int, string, int]
  rows: [[1, null, null], [10, x, 0], [11, A, 1], [12, z, 2], [13, q, 4], [14, null, null], [2, a, 1], [3, a, 1], [3, b, 2], [4, x, null], [5, é, 3], [6, a, -1], [7, null, null], [8, b, 7], [9, e, 5]]
- query: 'select id, p, w, n from odd lateral view outer posexplode(words) a as p, w lateral view explode(array(p, 9)) b as n where id < 7'
  types: [int, int, string, int]
  rows: [[1, null, null, 9], [1, null, null, null], [2, 0, a, 0], [2, 0, a, 9], [3, 0, b, 0], [3, 0, b, 9], [3, 1, a, 1], [3, 1, a, 9], [3, 2, b, 2], [3, 2, b, 9], [4, 0, x, 0], [4, 0, x, 9], [4, 1, null, 1], [4, 1, null, 9], [5, 0, é, 0], [5, 0, é, 9], [5, 1, z, 1], [5, 1, z, 9], [6, null, null, 9], [6, null, null, null]]
- query: 'select * from teams lateral view inline(array(struct(size, ''a''), struct(size + 1, team))) v as n, t'
  types: [string, int, int, string]
  rows: [[blue, 20, 20, a], [blue, 20, 21, blue], [pink, 0, 0, a], [pink, 0, 1, pink], [red, 3, 3, a], [red, 3, 4, red], [null, 7, 7, a], [null, 7, 8, null]]
- query: 'select id, x, label from (select * from odd where point is not null) o lateral view inline(array(point)) v'
  types: [int, int, string]
  rows: [[1, 0, ''], [2, 1, a], [3, null, b], [4, 3, null], [6, -1, é], [7, 1, a]]
- query: 'select t.team, n, s.id from teams t lateral view explode(array(size, 1)) v as n join staff s on s.id = n'
  fails: true
- query: 'select team, k, n from teams lateral view stack(2, ''size'', size, ''none'', null) v as k, n'
  types: [string, string, int]
  rows: [[blue, none, null], [blue, size, 20], [pink, none, null], [pink, size, 0], [red, none, null], [red, size, 3], [null, none, null], [null, size, 7]]
- query: 'select id, w, count(*) from odd lateral view explode(split(s, '','')) v as w group by id, w'
  types: [int, string, bigint]
  rows: [[1, '', 1], [11, it's 100%_\, 1], [12, a.b.c, 1], [13, "café\tTAB", 1], [2, a, 1], [3, Hello World, 1], [4, '  padded  ', 1], [5, İstanbul ΟΔΟΣ, 1], [6, straße ﬁn, 1], [7, 日本語x, 1], [8, '', 2], [8, a, 1], [8, b, 1], [8, c, 1], [9, 'line

        end

        ', 1]]
- query: 'select id, a, b from texts lateral view json_tuple(json, ''a'', ''b'') j as a, b'
  types: [int, string, string]
  rows: [[1, '1', null], [10, '1', null], [11, null, null], [12, null, null], [13, null, null], [14, null, null], [15, null, null], [16, null, null], [17, '12345678901234567890', null], [18, '0', null], [19, null, '{"a":1}'], [2, "x\tyé", null], [20, '[{"b":1},{"b":2}]', null], [21, null, null], [22, '{"b":[1.0,"é/"]}', null], [23, xqy, null], [24, null, null], [25, null, null], [26, '1.0E-5', null], [27, '5', null], [28, '', null], [29, '12.25', null], [3, '1.5', null], [30, null, null], [4, '1000.0', null], [5, null, null], [6, 'true', null], [7, '[1,2,{"b":3}]', null], [8, '{"b":{"c":"d"}}', null], [9, '2', null]]
- query: 'select id, u.* from texts lateral view parse_url_tuple(url, ''HOST'', ''PATH'', ''QUERY:k1'', ''QUERY'', ''host'', ''REF'') u'
  names: [id, c0, c1, c2, c3, c4, c5]
  types: [int, string, string, string, string, string, string]
  rows: [[1, example.com, /a/b.php, v1, k1=v1&k2=v2, null, top], [10, example.com, /a b, null, null, null, null], [11, null, null, null, null, null, null], [12, '', someone@example.com, null, null, null, null], [13, '', /only/path, null, null, null, null], [14, example.com, '', null, null, null, 'a?b'], [15, null, null, null, null, null, null], [16, null, null, null, null, null, null], [17, null, null, null, null, null, null], [18, null, null, null, null, null, null], [19, null, null, null, null, null, null], [2, example.com, /, null, null, null, null], [20, null, null, null, null, null, null], [21, null, null, null, null, null, null], [22, null, null, null, null, null, null], [23, null, null, null, null, null, null], [24, null, null, null, null, null, null], [25, null, null, null, null, null, null], [26, null, null, null, null, null, null], [27, null, null, null, null, null, null], [28, null, null, null, null, null, null], [29, null, null, null, null, null, null], [3, null, null, null, null, null, null], [30, null, null, null, null, null, null], [4, example.com, '', null, null, null, null], [5, Example.com, '', '', k1=, null, null], [6, '', /tmp/x, null, null, null, null], [7, null, null, null, null, null, null], [8, null, null, null, null, null, null], [9, '[::1]', /p, '2', xk1=1&k1=2, null, null]]
- query: 'select replicate_rows(cast(size as bigint), team) from teams where size < 5'
  types: [bigint, string]
  rows: [[3, red], [3, red], [3, red]]
- query: 'select id from staff lateral view explode(skills) v as a, b'
  fails: true
- query: 'select id, n from staff, lateral table(values (1), (pay)) as v (n) where id < 3'
  types: [int, int]
  rows: [[1, 10], [1, 1], [2, 1], [2, 20]]
