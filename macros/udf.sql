{# The USING command of a TRANSFORM that calls udfs/<module>.py. Keyword arguments reach the function as data. #}
{% macro udf(name) %}
    {{- literal('duckhive udf ' ~ name ~ (' ' ~ tojson(kwargs) if kwargs else '')) -}}
{% endmacro %}
