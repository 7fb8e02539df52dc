"""A small LSP client for clangd, shared by the benchmark and the tests."""

import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

Json = dict[str, Any]

# Only ends a session that hangs.
TIMEOUT_SECONDS = 120
NO_BACKGROUND_WORK = "Index: {Background: Skip, StandardLibrary: false}\n"
CAPABILITIES = {
    "textDocument": {
        "publishDiagnostics": {"relatedInformation": True, "codeActionsInline": True}
    }
}


class Editor:
    def __init__(
        self,
        project: str | Path,
        program: str | Path = "thimble-clangd",
        configuration: str = "",
    ) -> None:
        self.project = Path(project).resolve()
        self.buffers: dict[str | Path, str] = {}
        self.version = 0
        self.home = tempfile.TemporaryDirectory()
        settings = Path(self.home.name, "clangd/config.yaml")
        settings.parent.mkdir()
        settings.write_text(NO_BACKGROUND_WORK + configuration)
        self.server = subprocess.Popen(
            [program, "--log=error"],
            env={**os.environ, "XDG_CONFIG_HOME": self.home.name},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        root = self.project.as_uri()
        self.send("initialize", {"rootUri": root, "capabilities": CAPABILITIES}, id=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        signal.alarm(0)
        self.home.cleanup()
        if failure:
            self.server.kill()
            return
        self.send("shutdown", None, id=1)
        self.send("exit", None)
        self.server.communicate(timeout=TIMEOUT_SECONDS)
        assert self.server.returncode == 0, self.server.returncode

    def send(self, method: str, params: Json | None, **more: int) -> None:
        assert self.server.stdin
        message: Json = {"jsonrpc": "2.0", "method": method, "params": params, **more}
        body = json.dumps(message).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Json:
        assert self.server.stdout
        signal.alarm(TIMEOUT_SECONDS)
        header = self.server.stdout.readline()
        assert header, f"the server ended with status {self.server.wait()}"
        self.server.stdout.readline()
        return dict(json.loads(self.server.stdout.read(int(header.split(b":")[1]))))

    def show(
        self, file: str | Path, text: str | None = None, at_once: bool = True
    ) -> list[Json]:
        """Opens a file or changes its buffer, and returns Thimble's diagnostics.

        Unless asked to act at once, clangd waits for further keys, as in an editor.
        """
        path = self.project / file
        text = path.read_text() if text is None else text
        self.version += 1
        document: Json = {"uri": path.as_uri(), "version": self.version}
        if file in self.buffers:
            change: Json = {"contentChanges": [{"text": text}]}
            if at_once:
                change["wantDiagnostics"] = True
            self.send("textDocument/didChange", {"textDocument": document, **change})
        else:
            document.update(languageId="cpp", text=text)
            self.send("textDocument/didOpen", {"textDocument": document})
        self.buffers[file] = text
        while True:
            params = self.receive().get("params", {})
            if params.get("version") == self.version:
                return [d for d in params["diagnostics"] if is_thimble_diagnostic(d)]

    def close(self, file: str | Path) -> None:
        del self.buffers[file]
        document = {"uri": (self.project / file).as_uri()}
        self.send("textDocument/didClose", {"textDocument": document})


def is_thimble_diagnostic(diagnostic: Json) -> bool:
    code = str(diagnostic.get("code", ""))
    return code.startswith(("thimble-", "clang-tidy-config"))
