//===--- ChildProcess.cpp - A fork and its socket -------------------------===//

#include "support/ChildProcess.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <set>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

using namespace llvm;

namespace thimble {

/// A new child closes these, or it would keep their peers from seeing an exit.
static std::set<ChildProcess *> OpenSockets;
static ChildProcess *Parent;

static Error getLastError(StringRef Attempt) {
  const std::error_code Code = errnoAsErrorCode();
  return createStringError(Code, "cannot " + Attempt + ": " + Code.message());
}

Expected<std::unique_ptr<ChildProcess>> ChildProcess::start() {
  int Ends[2];
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, Ends) != 0)
    return getLastError("connect to a worker");
  outs().flush();
  const pid_t Process = ::fork();
  if (Process < 0) {
    Error Problem = getLastError("start a worker");
    ::close(Ends[0]);
    ::close(Ends[1]);
    return Problem;
  }
  ::close(Ends[Process != 0]);
  if (Process != 0)
    return std::make_unique<ChildProcess>(Process, Ends[0]);
#ifdef __linux__
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  for (ChildProcess *Inherited : std::exchange(OpenSockets, {})) {
    ::close(std::exchange(Inherited->Socket, -1));
    Inherited->Process = 0;
  }
  Parent = new ChildProcess(0, Ends[1]);
  return nullptr;
}

ChildProcess &ChildProcess::getParent() { return *Parent; }

ChildProcess::ChildProcess(pid_t Process, int Socket)
    : Process(Process), Socket(Socket) {
  OpenSockets.insert(this);
}

ChildProcess::~ChildProcess() {
  if (OpenSockets.erase(this))
    ::close(Socket);
  if (Process == 0)
    return;
  if (IsBusy)
    ::kill(Process, SIGKILL);
  wait();
}

int ChildProcess::wait() {
  int Status = 0;
  sys::RetryAfterSignal(-1, ::waitpid, std::exchange(Process, 0), &Status, 0);
  return Status;
}

static bool sendAll(int Socket, const void *Data, size_t Size) {
  for (StringRef Rest(static_cast<const char *>(Data), Size); !Rest.empty();) {
    const ssize_t Sent = sys::RetryAfterSignal(-1, ::send, Socket, Rest.data(),
                                               Rest.size(), MSG_NOSIGNAL);
    if (Sent < 0)
      return false;
    Rest = Rest.drop_front(Sent);
  }
  return true;
}

static bool receiveAll(int Socket, void *Data, size_t Size) {
  for (size_t Have = 0; Have < Size;) {
    const ssize_t Got = sys::RetryAfterSignal(
        -1, ::read, Socket, static_cast<char *>(Data) + Have, Size - Have);
    if (Got <= 0)
      return false;
    Have += Got;
  }
  return true;
}

void ChildProcess::send(StringRef Message) {
  IsBusy = true;
  if (const size_t Size = Message.size(); sendAll(Socket, &Size, sizeof Size))
    sendAll(Socket, Message.data(), Size);
}

std::optional<std::string> ChildProcess::receive() {
  IsBusy = false;
  if (size_t Size = 0; receiveAll(Socket, &Size, sizeof Size))
    if (std::string Text(Size, '\0'); receiveAll(Socket, Text.data(), Size))
      return Text;
  return std::nullopt;
}

} // namespace thimble
