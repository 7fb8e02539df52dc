#include "Database.h"

#include "Context.h"

Transaction::Transaction() { Server.limitReads(); }

std::string Transaction::query(const std::string &Command) const {
  Server.writeLine(Command);
  return Server.readLine();
}

std::string Transaction::get(const std::string &Key) const {
  return query("GET " + Key);
}

void Transaction::append(const std::string &Key,
                         const std::string &Value) const {
  query("APPEND " + Key + ' ' + Value);
}

void Transaction::commit() const { query("COMMIT"); }

std::string lookUp(const std::string &Key) { return Transaction().get(Key); }

void audit(const std::string &Event) {
  const Transaction Audit;
  Audit.append("audit/" + CurrentTraceId, Event);
  Audit.commit();
}
