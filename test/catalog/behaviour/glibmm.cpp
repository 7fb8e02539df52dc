// REQUIRES: glibmm
// RUN: %check_thimble %s %t --checks=thimble-blocking-in-async -- %glib_flags

#include <glibmm/dispatcher.h>
#include <unistd.h>

struct Widget {
  Widget() {
    dispatcher.connect(sigc::mem_fun(*this, &Widget::on_main_loop));
    changed.connect(sigc::mem_fun(*this, &Widget::on_emitting_thread));
  }
  void on_main_loop() { sleep(1); } // warning: 'sleep'
  void on_emitting_thread() { sleep(1); }

  Glib::Dispatcher dispatcher;
  sigc::signal<void> changed;
};
