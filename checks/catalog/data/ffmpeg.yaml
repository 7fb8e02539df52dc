# FFmpeg's input and output. A URL may name a file or a network stream.
# Read for names that start with: av_ avio_ avformat_
version: 1
functions:
  - {names: [avformat_open_input, avformat_find_stream_info, avio_open, avio_open2, av_seek_frame, avformat_seek_file], blocks: other}
  - {names: [av_read_frame, avio_read], does: [receives], blocks: other}
  - {names: [avformat_write_header, av_write_frame, av_interleaved_write_frame, av_write_trailer, avio_flush], blocks: other}
  - {names: [av_usleep], unless: [{zero: true}], blocks: sleep}
  - {names: [av_log, av_vlog], does: [logs]}
