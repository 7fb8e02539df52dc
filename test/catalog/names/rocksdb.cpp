// REQUIRES: rocksdb
// RUN: catalog-coverage rocksdb.yaml --source %s -- -w -std=c++20

#include <rocksdb/db.h>
#include <rocksdb/utilities/checkpoint.h>
#include <rocksdb/utilities/transaction.h>
using namespace rocksdb;

void calls(DB *db, Transaction &transaction, Checkpoint &checkpoint, ColumnFamilyHandle *family, std::string s,
           std::vector<std::string> values, ReadOptions read, WriteOptions write, Options options) {
  db->Get(read, s, &s); db->MultiGet(read, {s}, &values); db->Put(write, s, s); db->Delete(write, s);
  db->DeleteRange(write, family, s, s); db->SingleDelete(write, s); db->Merge(write, s, s); db->Write(write, nullptr);
  transaction.Commit(); transaction.GetForUpdate(read, s, &s);
  DB::Open(options, s, &db); DB::OpenForReadOnly(options, s, &db); db->Close(); db->Flush({}); db->FlushWAL(true);
  db->SyncWAL(); db->CompactRange({}, nullptr, nullptr); db->CompactFiles({}, values, 1);
  db->IngestExternalFile(values, {}); db->VerifyChecksum(); db->CreateColumnFamily({}, s, &family);
  db->DropColumnFamily(family); db->PauseBackgroundWork();
  checkpoint.CreateCheckpoint(s); DestroyDB(s, options); RepairDB(s, options);
}
