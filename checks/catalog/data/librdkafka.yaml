# librdkafka. Producing only queues a message.
# Read for names that start with: rd_kafka_ RdKafka::
version: 1
functions:
  - {names: [rd_kafka_consumer_poll], unless: [{argument: 2, zero: true}], does: [receives], blocks: network}
  - {names: [rd_kafka_poll, rd_kafka_flush], unless: [{argument: 2, zero: true}], blocks: network}
  - {names: [rd_kafka_commit, rd_kafka_commit_message], when: [{argument: 3, zero: true}], blocks: rpc}
  - names: [rd_kafka_metadata, rd_kafka_committed, rd_kafka_query_watermark_offsets, rd_kafka_offsets_for_times, rd_kafka_consumer_close,
            rd_kafka_init_transactions, rd_kafka_commit_transaction, rd_kafka_abort_transaction]
    blocks: rpc
  - {names: [RdKafka::KafkaConsumer::consume], unless: [{zero: true}], does: [receives], blocks: network}
  - {names: [RdKafka::Handle::poll, RdKafka::Producer::flush], unless: [{zero: true}], blocks: network}
  - {in: [RdKafka::KafkaConsumer], names: [commitSync, committed, close], blocks: rpc}
  - {in: [RdKafka::Handle], names: [metadata, query_watermark_offsets, offsetsForTimes], blocks: rpc}
  - {in: [RdKafka::Producer], names: [init_transactions, commit_transaction, abort_transaction], blocks: rpc}
