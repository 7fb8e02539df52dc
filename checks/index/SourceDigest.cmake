# cmake -DSOURCES=FILES -DOUTPUT=HEADER -P SourceDigest.cmake
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE ${OUTPUT} "constexpr unsigned long long SourceDigest = 0x${digest};\n")
