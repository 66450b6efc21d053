{{ config(materialized='table') }}

select transform(article_id, article, text)
    using {{ udf('wiki.counting.summarise', top=var('top')) }}
    as (
        article_id bigint, article string, words int, distinct_words int, characters int,
        unit string, side string, `rank` int, term string, occurrences bigint
    )
from {{ ref('wiki_texts') }}
