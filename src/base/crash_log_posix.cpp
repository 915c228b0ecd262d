// A crash may come with the heap damaged or a lock held. So the addresses are written first, by calls that
// need neither, and the readable part follows under an alarm, for as far as it gets.
#ifndef _WIN32

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/crash_log.h"
#include "base/files.h"
#include "base/transcript.h"

namespace oiw::base {
namespace {

constexpr std::array<std::pair<int, const char*>, 5> crashSignals{{{SIGSEGV, "a bad memory access (SIGSEGV)"},
                                                                   {SIGBUS, "a bus error (SIGBUS)"},
                                                                   {SIGFPE, "an arithmetic fault (SIGFPE)"},
                                                                   {SIGILL, "a bad instruction (SIGILL)"},
                                                                   {SIGABRT, "an internal error (SIGABRT)"}}};
constexpr int mostCrashFrames = 64;
constexpr size_t crashLogLines = 40;
constexpr unsigned crashLogSeconds = 5;

// Nothing here has a destructor, since a crash may come while the program exits.
struct CrashState {
    std::array<char, 4096> folder{};
    std::array<char, 1 << 18> stack{};  // for when the main thread's own has overflowed
    std::atomic<int> signal = 0;
};
CrashState crashState;

void writeTexts(int file, std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        if (write(file, text.data(), text.size()) < 0) return;
    }
}

void makeFolders(char* path) {
    for (char* at = path; *at != '\0'; ++at) {
        if (*at != '/') continue;
        *at = '\0';
        mkdir(path, 0755);
        *at = '/';
    }
}

// The program's own functions are not exported, so only its file's table of symbols has their names.
std::string functionInFile(const Bytes& file, uintptr_t offset) {
    const auto header = file.slice<ElfW(Ehdr)>(0, 1)[0];
    const auto sections = file.slice<ElfW(Shdr)>(header.e_shoff, header.e_shnum);
    for (const auto section : sections) {
        if (section.sh_type != SHT_SYMTAB) continue;
        const char* names = reinterpret_cast<const char*>(&file.bytes()[sections[section.sh_link].sh_offset]);
        for (const auto symbol :
             file.slice<ElfW(Sym)>(section.sh_offset, section.sh_size / sizeof(ElfW(Sym)))) {
            if (offset - symbol.st_value < symbol.st_size) return names + symbol.st_name;
        }
    }
    return {};
}

std::string describeFrame(void* frame, const Bytes& program) {
    Dl_info place{};
    link_map* module = nullptr;
    // A return address may lie just past its function.
    const char* inside = static_cast<const char*>(frame) - 1;
    if (dladdr1(inside, &place, reinterpret_cast<void**>(&module), RTLD_DL_LINKMAP) == 0) return "?";
    std::string name = place.dli_sname == nullptr ? "" : place.dli_sname;
    if (*module->l_name == '\0')
        name = functionInFile(program, reinterpret_cast<uintptr_t>(inside) - module->l_addr);
    if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
        name = readable;
        std::free(readable);
    }
    return name.empty() ? "in " + Path{place.dli_fname}.filename().string() : name;
}

void writeReadablePart(int file, std::span<void*> frames) {
    const Bytes program = readFile("/proc/self/exe");
    writeTexts(file, {"\nStack, the innermost call first:\n"});
    for (void* frame : frames) writeTexts(file, {"  ", describeFrame(frame, program), "\n"});
    writeTexts(file, {"\nLast lines of the log:\n"});
    for (const TranscriptLine& line : readTranscript(crashLogLines))
        writeTexts(file, {"  ", line.text, "\n"});
}

void dieOfFirstSignal(int /*signal*/) {
    static_cast<void>(std::signal(crashState.signal, SIG_DFL));
    static_cast<void>(std::raise(crashState.signal));
}

void writeCrashLog(int signal) {
    // The first crash is the one to tell of. Another waits for its end, or for the alarm.
    int none = 0;
    if (!crashState.signal.compare_exchange_strong(none, signal)) {
        while (true) pause();
    }
    static_cast<void>(std::signal(SIGALRM, dieOfFirstSignal));
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    alarm(crashLogSeconds);

    std::array<char, sizeof crashState.folder> path{};
    fmt::format_to_n(path.data(), path.size() - 1, "{}/{}-{}-{}.log", crashState.folder.data(),
                     program_invocation_short_name, std::time(nullptr), getpid());
    makeFolders(path.data());
    const int log = open(path.data(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    const char* cause = std::ranges::find(crashSignals, signal, &std::pair<int, const char*>::first)->second;
    const std::initializer_list<std::string_view> heading{program_invocation_short_name,
                                                          " " OPENIW3_VERSION " has crashed: ", cause};
    // On a full disk the file opens, and takes nothing.
    struct stat written {};
    if (log >= 0) writeTexts(log, heading);
    const bool hasFile = log >= 0 && fstat(log, &written) == 0 && written.st_size > 0;
    writeTexts(STDERR_FILENO, heading);
    if (hasFile) writeTexts(STDERR_FILENO, {"; the log is ", path.data(), "\n"});

    const int file = hasFile ? log : STDERR_FILENO;
    std::array<void*, mostCrashFrames> frames{};
    // The first two are this function and the return from it.
    const int count = std::max(backtrace(frames.data(), mostCrashFrames) - 2, 0);
    writeTexts(file, {"\n\nAddresses:\n"});
    backtrace_symbols_fd(frames.data() + 2, count, file);
    try {
        writeReadablePart(file, std::span{frames}.subspan(2, count));
    } catch (const std::exception& error) {
        writeTexts(file, {error.what(), "\n"});
    }
    dieOfFirstSignal(signal);
}

}  // namespace

void logCrashes() {
    std::error_code ignored;
    const std::string folder = std::filesystem::absolute(cacheFolder() / "crashes", ignored).string();
    crashState.folder.fill('\0');
    folder.copy(crashState.folder.data(), crashState.folder.size() - 1);
    void* frame = nullptr;
    backtrace(&frame, 1);  // its first call loads a library

    stack_t stack{};
    if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack = {.ss_sp = crashState.stack.data(), .ss_flags = 0, .ss_size = crashState.stack.size()};
        sigaltstack(&stack, nullptr);
    }
    for (const auto& [signal, cause] : crashSignals) {
        struct sigaction action {};
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
        action.sa_handler = writeCrashLog;
        action.sa_flags = SA_ONSTACK | SA_NODEFER;
        sigaction(signal, &action, nullptr);
    }
}

}  // namespace oiw::base

#endif
