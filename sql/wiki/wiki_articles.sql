select article_id, article, words, distinct_words, characters
from {{ ref('wiki_tallies') }}
where unit = 'article'
