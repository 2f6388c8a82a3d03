"""A learning platform on its own origin: scorm-again in a page, and a server to keep commits."""

import io
import json
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

RUN_TIME = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
# scorm-again checks every value, but allows more suspended work than SCORM does. As in Moodle, a
# commit sends only what has changed since the last was tried. `quirk` may answer for any setting.
PLAYER = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title>
<link rel="icon" href="data:,"><script src="run-time.js"></script>
<body style="margin:0"><script>
let tried = {};
const api = new Scorm12API({
    lmsCommitUrl: "commit", dataCommitFormat: "flattened", logLevel: 5,
    requestHandler(all) {
        const changed = Object.entries(all).filter(([name, value]) => tried[name] !== value);
        tried = all;
        return Object.fromEntries(changed);
    },
});
api.loadFromFlattenedJSON(RECORD);
const set = api.LMSSetValue.bind(api);
window.refused = [];
api.LMSSetValue = (name, value) => {
    const odd = window.quirk?.(name, value, set);
    if (odd) return odd;
    const room = name === "cmi.suspend_data" ? 4096 : 255;
    const fits = typeof value === "string" && value.length <= room;
    const result = fits ? set(name, value) : "false";
    if (result !== "true") refused.push([name, value]);
    return result;
};
if (!window.absent) window.API = api;
</script>
<iframe src="index.html" style="display:block;border:0;width:100%;height:100vh"></iframe>
"""
PER_VISIT = ("cmi.core.exit", "cmi.core.session_time")


def unpacked(package):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name).decode() for name in archive.namelist()}


class School:
    """`files` are a package's, and `record` is one pupil's. Nothing is kept while it is `down`."""

    def __init__(self):
        self.files, self.down = {}, False
        self.record = {"cmi.core.student_name": "O'Neil <b>, Zoë", "cmi.core.student_id": "z17"}
        self.changed = threading.Condition()
        school = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                kind = "text/javascript" if self.path.endswith(".js") else "text/html"
                self.reply(school.page(self.path[1:]), kind)

            def do_HEAD(self):
                if not school.down:
                    self.reply("", "text/html")

            def do_POST(self):
                values = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if school.down:
                    return  # the connection closes with no answer
                with school.changed:
                    school.record |= values
                    school.changed.notify_all()
                self.reply('{"result": true, "errorCode": 0}', "application/json")

            def reply(self, text, kind):
                self.send_response(200)
                self.send_header("Content-Type", f"{kind}; charset=utf-8")
                self.end_headers()
                self.wfile.write(text.encode())

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def page(self, name):
        if name == "run-time.js":
            return RUN_TIME.read_text(encoding="utf-8")
        known = {key: value for key, value in self.record.items() if value and key not in PER_VISIT}
        player = PLAYER.replace("RECORD", json.dumps(known).replace("<", "\\u003c"))
        return self.files.get(name, player)

    def wait_for(self, holds):
        with self.changed:
            assert self.changed.wait_for(holds, timeout=30), self.record

    @property
    def score(self):
        return float(self.record["cmi.core.score.raw"])

    @property
    def answers(self):
        """Each interaction's id, response and result, in order."""
        count = sum(key.count(".") == 3 and key.endswith(".id") for key in self.record)
        fields = "id", "student_response", "result"
        return [
            tuple(self.record[f"cmi.interactions.{n}.{field}"] for field in fields)
            for n in range(count)
        ]

    def close(self):
        self.server.shutdown()
        self.server.server_close()
