# Boost.Fiber. Its mutexes are in boost.yaml.
# Read for names that start with: boost::fibers boost::this_fiber
version: 1
types:
  - kind: synchronized
    names: [boost::fibers::condition_variable, boost::fibers::condition_variable_any, boost::fibers::barrier,
            boost::fibers::buffered_channel, boost::fibers::unbuffered_channel]
functions:
  - {in: [boost::this_fiber], names: [yield, sleep_for, sleep_until], does: [switches-fiber]}
  - {names: [boost::fibers::fiber::join, boost::fibers::barrier::wait], does: [switches-fiber]}
  - {in: [boost::fibers::condition_variable, boost::fibers::condition_variable_any], names: [wait*], does: [switches-fiber, invokes]}
  - {in: [boost::fibers::buffered_channel, boost::fibers::unbuffered_channel], names: [push*, pop*, value_pop], does: [switches-fiber]}
  - {in: [boost::fibers::future], names: [get, wait*], does: [switches-fiber]}
  # Fibers take turns on the thread that starts them.
  - {names: [boost::fibers::fiber::<constructor>, boost::fibers::async], does: [handles-event]}
