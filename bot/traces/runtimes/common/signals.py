"""Fatal signals by the descriptions and numbers that shells, debuggers and interpreters print."""

DESCRIPTIONS = {
    "Segmentation fault": "SIGSEGV",
    "segmentation fault": "SIGSEGV",
    "Segmentation Fault": "SIGSEGV",
    "Speicherzugriffsfehler": "SIGSEGV",
    "Erreur de segmentation": "SIGSEGV",
    "Violación de segmento": "SIGSEGV",
    "Falha de segmentação": "SIGSEGV",
    "Errore di segmentazione": "SIGSEGV",
    "Ошибка сегментирования": "SIGSEGV",
    "段错误": "SIGSEGV",
    "access violation": "SIGSEGV",
    "Access violation": "SIGSEGV",
    "Bad pointer dereference": "SIGSEGV",
    "Abort": "SIGABRT",
    "IOT instruction": "SIGABRT",
    "Abgebrochen": "SIGABRT",
    "已放弃": "SIGABRT",
    "Illegal instruction": "SIGILL",
    "illegal hardware instruction": "SIGILL",
    "Ungültiger Maschinenbefehl": "SIGILL",
    "非法指令": "SIGILL",
    "Bus error": "SIGBUS",
    "bus error": "SIGBUS",
    "Floating point exception": "SIGFPE",
    "Floating-point exception": "SIGFPE",
    "floating point exception": "SIGFPE",
    "Trace/breakpoint trap": "SIGTRAP",
    "Trace/BPT trap": "SIGTRAP",
    "Bad system call": "SIGSYS",
}
# Only those that are the same on Linux, macOS and the BSDs.
NUMBERS = {
    2: "SIGINT",
    3: "SIGQUIT",
    4: "SIGILL",
    5: "SIGTRAP",
    6: "SIGABRT",
    8: "SIGFPE",
    9: "SIGKILL",
    11: "SIGSEGV",
    13: "SIGPIPE",
    15: "SIGTERM",
}


def signal_named(description: str) -> str | None:
    return next((name for words, name in DESCRIPTIONS.items() if description.startswith(words)), None)
