"""The process of one Python bot. It answers the requests of fileBot.ts, one JSON line each way."""

import importlib.machinery as machinery
import json
import os
import random
import sys
import traceback
import types

LONGEST_MESSAGE = 200
LONGEST_VALUE = 40
DONE = {"kind": "done"}


class OwnFileLoader(machinery.SourceFileLoader):
    """Reads the files beside the bot by their byte-order mark, as the bot itself is read."""

    def source_to_code(self, data, path, *_args, **_options):
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            text = data.decode("utf-16", "replace")
        else:
            text = data.decode("utf-8-sig", "replace")
        return compile(text, path, "exec")


class BotFile:
    def __init__(self, path, source, limits):
        self.path = path
        self.source = source
        self.folder = os.path.dirname(path)
        self.longest_move = limits["moveLength"]
        self.bot = None

        limit_memory(limits["memoryBytes"])
        self.modules_at_start = set(sys.modules)
        sys.argv = [path]
        sys.path.insert(0, self.folder)
        sys.path_importer_cache[self.folder] = machinery.FileFinder(
            self.folder,
            (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
            (OwnFileLoader, machinery.SOURCE_SUFFIXES),
        )

    def start_match(self, seed):
        """The bot and the files beside it load afresh. Installed packages load once."""
        self.bot = None
        for name in set(sys.modules) - self.modules_at_start:
            place = os.path.join(self.folder, name.split(".")[0])
            if os.path.isfile(place + ".py") or os.path.isdir(place):
                del sys.modules[name]
        random.seed(seed)

    def load(self):
        """Its name is not "__main__", so the file may keep a part for when it is run by hand."""
        module = types.ModuleType("__bot__")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        exec(compile(self.source, self.path, "exec"), module.__dict__)
        return getattr(module, "bot", None)

    def move(self, view):
        if self.bot is None:
            self.bot = self.load()
        value = self.bot(view)
        if not isinstance(value, str):
            return {"kind": "no-move", "value": repr(value)[:LONGEST_VALUE]}
        return {"kind": "move", "move": value[: self.longest_move]}

    def fault_of(self, error):
        """What the bot raised, with the line of its own file, and of the file that it had called."""
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames]
        text = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
            text = error.msg

        message = type(error).__name__ + (": " + text if text else "")
        fault = {"kind": "threw", "message": message.splitlines()[0][:LONGEST_MESSAGE]}
        other_place = ""
        for path, line in places:
            if path == self.path and line:
                fault["line"] = line
                other_place = ""
            elif path != __file__ and path.startswith(self.folder + os.sep):
                other_place = " ({}:{})".format(os.path.relpath(path, self.folder), line)
        fault["message"] += other_place
        return fault

    def answer(self, request):
        try:
            if request["kind"] == "start":
                self.start_match(request["seed"])
            elif request["kind"] == "check" and not callable(self.load()):
                return {"kind": "not-a-bot"}
            elif request["kind"] == "move":
                return self.move(request["view"])
            return DONE
        except (MemoryError, SystemExit):
            os._exit(1)
        except BaseException as error:
            return self.fault_of(error)


def limit_memory(most_bytes):
    if sys.platform == "linux":
        import resource

        _, allowed = resource.getrlimit(resource.RLIMIT_DATA)
        if allowed == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, allowed))


def take_channel():
    """Keeps standard input and output for the referee. What the bot prints goes to standard error."""
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(newline="\n")
    return requests, replies


def serve():
    requests, replies = take_channel()
    for line in requests:
        request = json.loads(line)
        if request["kind"] == "open":
            file = BotFile(request["file"]["path"], request["file"]["source"], request["limits"])
        replies.write(json.dumps(file.answer(request)).encode() + b"\n")
        replies.flush()


serve()
