select articles, words / articles as mean_words, characters / articles as mean_characters
from {{ ref('wiki_totals') }}
