select transform(ngram, `year`, volumes)
    using {{ udf('ngrams.matching.matches', substrings=var('substrings')) }}
    as (`year` int, `substring` string, volumes bigint)
from {{ source('ngrams', 'ngrams') }}
