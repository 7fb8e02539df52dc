// REQUIRES: librdkafka
// RUN: catalog-coverage librdkafka.yaml --source %s -- -w

#include <librdkafka/rdkafka.h>
#include <librdkafka/rdkafkacpp.h>

void c_calls(rd_kafka_t *client) {
  rd_kafka_consumer_poll(client, 1); rd_kafka_poll(client, 1); rd_kafka_flush(client, 1);
  rd_kafka_commit(client, {}, 0); rd_kafka_commit_message(client, {}, 0); rd_kafka_metadata(client, 1, {}, {}, 1);
  rd_kafka_committed(client, {}, 1); rd_kafka_query_watermark_offsets(client, "", 0, {}, {}, 1);
  rd_kafka_offsets_for_times(client, {}, 1); rd_kafka_consumer_close(client); rd_kafka_init_transactions(client, 1);
  rd_kafka_commit_transaction(client, 1); rd_kafka_abort_transaction(client, 1);
}

void cxx_calls(RdKafka::KafkaConsumer &consumer, RdKafka::Producer &producer, std::vector<RdKafka::TopicPartition *> &parts) {
  consumer.consume(1); consumer.commitSync(); consumer.committed(parts, 1); consumer.close();
  producer.poll(1); producer.flush(1); producer.metadata(true, {}, {}, 1); producer.offsetsForTimes(parts, 1);
  producer.query_watermark_offsets("", 0, {}, {}, 1);
  producer.init_transactions(1); producer.commit_transaction(1); producer.abort_transaction(1);
}
