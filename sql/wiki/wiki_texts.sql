select article_id, article, text
from {{ source('wiki', 'articles') }}
where hidden_namespaces is null

union all

select transform(article_id, article, text, hidden_namespaces)
    using {{ udf('wiki.markup.strip') }}
    as (article_id bigint, article string, text string)
from {{ source('wiki', 'articles') }}
where hidden_namespaces is not null
