# RocksDB. A read or write mostly stays in memory; the other calls wait for the disk.
# Read for names that start with: rocksdb::
version: 1
namespaces: [rocksdb]
types:
  - {kind: status, names: [rocksdb::Status]}
  - {kind: synchronized, names: [rocksdb::DB]}
functions:
  - {in: [rocksdb::DB], names: [Get, MultiGet, Put, Delete, DeleteRange, SingleDelete, Merge, Write], does: [embedded], blocks: database}
  - {names: [rocksdb::Transaction::Commit, rocksdb::Transaction::GetForUpdate], does: [embedded], blocks: database}
  - in: [rocksdb::DB]
    names: [Open, OpenForReadOnly, Close, Flush, FlushWAL, SyncWAL, CompactRange, CompactFiles, IngestExternalFile, VerifyChecksum,
            CreateColumnFamily, DropColumnFamily, PauseBackgroundWork]
    blocks: file
  - {names: [rocksdb::Checkpoint::CreateCheckpoint, rocksdb::DestroyDB, rocksdb::RepairDB], blocks: file}
