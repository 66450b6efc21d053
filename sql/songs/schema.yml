version: 2

sources:
  - name: songs
    tables:
      - name: songs
        description: One row is one song.
        columns:
          - {name: artist, description: As written in the file.}
          - {name: duration, description: "Seconds, m:ss or h:mm:ss, as text."}
          - {name: file_number, data_tests: [not_null]}

models:
  - name: songs_parsed
    description: One row is one song, with its trimmed artist and its seconds, or else the reason why it is malformed.
    columns:
      - {name: text, description: "The artist; for a malformed row, its artist and duration as they were written."}
      - {name: file_number, description: Only for a malformed row.}

  - name: songs_grouped
    description: One row is an artist, or the malformed rows of one file that have the same text.

  - name: songs_longest
    description: One row is an artist.
    data_tests:
      - expression_is_true:
          name: songs_artists_are_trimmed_and_durations_are_real
          arguments: {expression: artist = trim(artist) and artist <> '' and max_duration >= 0}
    columns:
      - {name: artist, data_tests: [not_null, unique]}
      - {name: max_duration, description: In seconds., data_tests: [not_null]}

  - name: songs_rejects
    description: One row is the malformed rows of one file that have the same text. The run adds them to rejects.csv.

unit_tests:
  - name: songs_durations_compare_as_seconds
    model: songs_longest
    given:
      - input: source('songs', 'songs')
        rows:
          - {artist: Ana, duration: "99.5", file_number: 0}
          - {artist: " Ana ", duration: "3:25", file_number: 1}
          - {artist: Ana, duration: "inf", file_number: 1}
          - {artist: NA, duration: "1:00:01.5", file_number: 1}
    expect:
      rows:
        - {artist: Ana, max_duration: 205}
        - {artist: NA, max_duration: 3601.5}

  - name: songs_malformed_rows_are_counted
    model: songs_rejects
    given:
      - input: source('songs', 'songs')
        rows:
          - {artist: Ana, duration: "1", file_number: 0}
          - {artist: Ana, duration: "-1", file_number: 0}
          - {artist: Ana, duration: "-1", file_number: 0}
          - {artist: " ", duration: "5", file_number: 1}
    expect:
      rows:
        - {file_number: 0, reason: the duration is negative or infinite, rows: 2}
        - {file_number: 1, reason: there is no artist, rows: 1}
