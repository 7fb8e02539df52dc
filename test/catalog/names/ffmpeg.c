// REQUIRES: ffmpeg
// RUN: catalog-coverage ffmpeg.yaml --source %s \
// RUN:   -- -w -Wno-int-conversion

#include <libavformat/avformat.h>
#include <libavutil/time.h>

void calls(long x) {
  avformat_open_input(x, x, x, x); avformat_find_stream_info(x, x); avio_open(x, x, x); avio_open2(x, x, x, x, x);
  av_seek_frame(x, x, x, x); avformat_seek_file(x, x, x, x, x, x); av_read_frame(x, x); avio_read(x, x, x);
  avformat_write_header(x, x); av_write_frame(x, x); av_interleaved_write_frame(x, x); av_write_trailer(x);
  avio_flush(x); av_usleep(x); av_log(x, x, x); av_vlog(x, x, x, x);
}
