select transform(article_id, article, text)
    using {{ udf('wiki.counting.every_word') }}
    as (article_id bigint, article string, word string, `count` bigint)
from {{ ref('wiki_texts') }}
