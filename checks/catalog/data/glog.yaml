# glog.
# Read for names that start with: google::Log
version: 1
functions:
  - {in: [google::LogMessage], names: [<constructor>, stream], does: [logs]}
