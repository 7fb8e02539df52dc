# Boost.Interprocess.
# Read for names that start with: boost::interprocess
version: 1
types:
  - kind: mutex
    names: [boost::interprocess::interprocess_mutex, boost::interprocess::interprocess_sharable_mutex,
            boost::interprocess::interprocess_upgradable_mutex, boost::interprocess::named_mutex,
            boost::interprocess::named_sharable_mutex, boost::interprocess::named_upgradable_mutex, boost::interprocess::file_lock]
  - {kind: recursive-mutex, names: [boost::interprocess::interprocess_recursive_mutex, boost::interprocess::named_recursive_mutex]}
  - {kind: guard, names: [boost::interprocess::scoped_lock]}
  - {kind: shared-guard, names: [boost::interprocess::sharable_lock, boost::interprocess::upgradable_lock]}
  - {kind: semaphore, names: [boost::interprocess::interprocess_semaphore, boost::interprocess::named_semaphore]}
  - kind: synchronized
    names: [boost::interprocess::interprocess_condition, boost::interprocess::named_condition, boost::interprocess::message_queue_t]
functions:
  - {in: [boost::interprocess::scoped_lock, boost::interprocess::sharable_lock], names: [<constructor>],
     when: [{type: interprocess::defer_lock_type}]}
  - {in: [boost::interprocess::scoped_lock, boost::interprocess::sharable_lock], names: [<constructor>],
     when: [{type: interprocess::accept_ownership_type}], does: [adopts], object: 1}
  - {in: [boost::interprocess::scoped_lock, boost::interprocess::sharable_lock], names: [<constructor>],
     when: [{type: interprocess::try_to_lock_type}], does: [locks, tries], object: 1}
  - {in: [boost::interprocess::scoped_lock, boost::interprocess::sharable_lock], names: [owns], does: [tests-lock]}
  - {in: [boost::interprocess::interprocess_mutex, boost::interprocess::named_mutex, boost::interprocess::scoped_lock],
     names: [timed_lock], does: [locks, tries]}
  - {in: [<mutex>], names: [lock_sharable], does: [locks, shared]}
  - {in: [<mutex>], names: [try_lock_sharable], does: [locks, shared, tries]}
  - {in: [<mutex>], names: [unlock_sharable], does: [unlocks]}
  - {in: [boost::interprocess::interprocess_condition, boost::interprocess::named_condition], names: [wait, timed_wait],
     does: [invokes], blocks: condition, object: 1}
  - {in: [boost::interprocess::interprocess_semaphore, boost::interprocess::named_semaphore], names: [wait], does: [takes-permit], blocks: process}
  - {in: [boost::interprocess::interprocess_semaphore, boost::interprocess::named_semaphore], names: [post], does: [gives-permit]}
  - {in: [boost::interprocess::message_queue_t], names: [receive, timed_receive], does: [receives], blocks: process}
  - {in: [boost::interprocess::message_queue_t], names: [send, timed_send], blocks: process}
