select count(*) as articles, sum(words) as words, sum(characters) as characters
from {{ ref('wiki_tallies') }}
where unit = 'article'
