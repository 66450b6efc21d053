{% macro wildfire_in_region() -%}
    {{ 'region = ' ~ literal(var('region')) if var('region') else 'true' }}
{%- endmacro %}
