# ROS 2. An executor runs the callbacks of a node's default group one at a time.
# Read for names that start with: rclcpp::
version: 1
types:
  - {kind: event-loop, names: [rclcpp::Executor]}
functions:
  - {in: [rclcpp::Node], names: [create_subscription, create_service], unless: [{caller-uses: create_callback_group}], does: [handles-event]}
  - {in: [rclcpp::Node], names: [create_wall_timer, create_timer], unless: [{caller-uses: create_callback_group}], does: [handles-timer]}
  - {names: [rclcpp::Client::async_send_request], does: [handles-event]}
  - {in: [rclcpp, rclcpp::Executor], names: [spin], does: [polls], blocks: thread}
  - {in: [rclcpp, rclcpp::Executor], names: [spin_until_future_complete], blocks: rpc}
  - {names: [rclcpp::ClientBase::wait_for_service], unless: [{zero: true}], blocks: rpc}
  - {names: [rclcpp::sleep_for, rclcpp::Rate::sleep, rclcpp::GenericRate::sleep], blocks: sleep}
