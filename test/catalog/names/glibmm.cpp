// REQUIRES: glibmm
// RUN: catalog-coverage glibmm.yaml --source %s -- -w %glib_flags

#include <glibmm.h>

struct Widget { void draw(); };
void update(int);

void types(Glib::Threads::Mutex &, Glib::Threads::Mutex::Lock &, Glib::ustring &) {}

void signals(Widget &widget, sigc::signal<void> &changed, sigc::trackable &owner, void (*work)()) {
  sigc::slot<void> slot = sigc::mem_fun(widget, &Widget::draw);
  sigc::bind(sigc::ptr_fun(update), 1); sigc::bind_return(slot, 1); sigc::hide(slot); sigc::track_obj(work, owner);
  changed.connect(slot); changed.emit(); changed();
}

void loops(Glib::SignalProxy<void> &clicked, Glib::Dispatcher &dispatcher, Glib::RefPtr<Glib::MainLoop> loop,
           sigc::slot<void> slot, sigc::slot<bool> repeated) {
  clicked.connect(slot); dispatcher.connect(slot); Glib::signal_idle().connect(repeated);
  Glib::signal_io().connect({}, 0, Glib::IO_IN); Glib::signal_child_watch().connect({}, 0);
  Glib::signal_timeout().connect(repeated, 1); loop->get_context()->invoke(repeated); loop->run();
  Glib::spawn_sync("", std::vector<std::string>()); Glib::spawn_command_line_sync(""); Glib::usleep(1);
}
