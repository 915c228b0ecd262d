// The thread that crashes may have no stack left, or hold a lock. So a thread that was started beforehand
// writes the log: first the addresses, which need no heap, and then the readable part, for as far as it gets
// in time.
#ifdef _WIN32

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

#include <cxxabi.h>
#include <windows.h>

#include "base/crash_log.h"
#include "base/files.h"
#include "base/transcript.h"

namespace oiw::base {
namespace {

constexpr size_t crashLogLines = 40;
constexpr DWORD crashLogMs = 5000;
constexpr DWORD abortStatus = 3;  // as the C library has it

// Nothing here has a destructor, since a crash may come while the program exits.
struct CrashState {
    std::array<wchar_t, 4096> file{};
    std::array<char, 256> program{};
    std::array<char, 8192> news{};
    HANDLE happened = nullptr;
    HANDLE written = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER earlierFilter = nullptr;
    std::atomic<bool> isTaken = false;
    DWORD code = 0;
    CONTEXT context{};
};
CrashState crashState;

const char* causeOf(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "a bad memory access";
    case EXCEPTION_STACK_OVERFLOW: return "a stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: return "an arithmetic fault";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "a bad instruction";
    case abortStatus: return "an internal error";
    default: return "an exception";
    }
}

template <typename... Values>
bool writeText(HANDLE file, fmt::format_string<Values...> format, Values&&... values) {
    std::array<char, 2048> text;
    const char* end = fmt::format_to_n(text.data(), text.size(), format, std::forward<Values>(values)...).out;
    DWORD written = 0;
    return WriteFile(file, text.data(), static_cast<DWORD>(end - text.data()), &written, nullptr) != 0;
}

HANDLE createLog(wchar_t* path) {
    for (wchar_t* at = path; *at != L'\0'; ++at) {
        if (*at != L'\\') continue;
        *at = L'\0';
        CreateDirectoryW(path, nullptr);
        *at = L'\\';
    }
    return CreateFileW(path, GENERIC_WRITE, FILE_SHARE_READ, nullptr, CREATE_NEW, 0, nullptr);
}

// A damaged stack may lead anywhere.
bool isOnStack(DWORD64 address) {
    MEMORY_BASIC_INFORMATION pages{};
    return VirtualQuery(reinterpret_cast<void*>(address), &pages, sizeof pages) != 0 &&
           pages.State == MEM_COMMIT && pages.Protect == PAGE_READWRITE;
}

std::span<DWORD64> walkStack(CONTEXT context, std::span<DWORD64> frames) {
    size_t count = 0;
    while (count < frames.size() && (count == 0 || context.Rip != 0)) {
        frames[count++] = context.Rip;
        if (!isOnStack(context.Rsp) && crashState.code != EXCEPTION_STACK_OVERFLOW) break;
        DWORD64 module = 0;
        if (RUNTIME_FUNCTION* function = RtlLookupFunctionEntry(context.Rip, &module, nullptr)) {
            void* handlerData = nullptr;
            DWORD64 frame = 0;
            RtlVirtualUnwind(UNW_FLAG_NHANDLER, module, context.Rip, function, &context, &handlerData, &frame,
                             nullptr);
        } else {
            context.Rip = *reinterpret_cast<const DWORD64*>(context.Rsp);
            context.Rsp += sizeof(DWORD64);
        }
    }
    return frames.first(count);
}

struct Place {
    explicit Place(DWORD64 address) {
        RtlPcToFileHeader(reinterpret_cast<void*>(address), &module);
        offset = address - reinterpret_cast<DWORD64>(module);
        if (module != nullptr) GetModuleFileNameA(static_cast<HMODULE>(module), path.data(), sizeof path - 1);
    }

    std::string_view fileName() const {
        const std::string_view whole = path.data();
        return whole.substr(whole.find_last_of('\\') + 1);
    }

    void* module = nullptr;
    DWORD64 offset = 0;
    std::array<char, 1024> path{'?'};
};

// The program's own functions are not exported, so only its file's table of symbols has their names.
std::string functionInFile(const Bytes& file, DWORD64 offset) {
    const size_t start = file.slice<IMAGE_DOS_HEADER>(0, 1)[0].e_lfanew;
    const auto headers = file.slice<IMAGE_NT_HEADERS64>(start, 1)[0];
    const IMAGE_FILE_HEADER& header = headers.FileHeader;
    const DWORD code = file.slice<IMAGE_SECTION_HEADER>(start + sizeof headers, 1)[0].VirtualAddress;
    const auto symbols = file.slice<IMAGE_SYMBOL>(header.PointerToSymbolTable, header.NumberOfSymbols);
    IMAGE_SYMBOL nearest{};
    for (size_t index = 0; index < symbols.size(); index += 1 + symbols[index].NumberOfAuxSymbols) {
        const IMAGE_SYMBOL symbol = symbols[index];
        const bool isBefore = symbol.Value >= nearest.Value && code + symbol.Value <= offset;
        if (symbol.SectionNumber == 1 && ISFCN(symbol.Type) && isBefore) nearest = symbol;
    }
    if (nearest.SectionNumber == 0) return {};
    const auto* shortName = reinterpret_cast<const char*>(nearest.N.ShortName);
    if (nearest.N.Name.Short != 0) return {shortName, strnlen(shortName, sizeof nearest.N.ShortName)};
    const size_t names = header.PointerToSymbolTable + symbols.size() * sizeof(IMAGE_SYMBOL);
    return reinterpret_cast<const char*>(&file.bytes()[names + nearest.N.Name.Long]);
}

std::string describeFrame(DWORD64 address, const Bytes& program) {
    const Place place{address};
    std::string name = place.module == GetModuleHandleW(nullptr) ? functionInFile(program, place.offset) : "";
    if (char* readable = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
        name = readable;
        std::free(readable);
    }
    return name.empty() ? fmt::format("in {}", place.fileName()) : name;
}

void writeReadablePart(HANDLE file, std::span<DWORD64> frames) {
    const Bytes program = readFile(programFile());
    writeText(file, "\nStack, the innermost call first:\n");
    // A return address may lie just past its function.
    for (size_t index = 0; index < frames.size(); ++index)
        writeText(file, "  {:.2000}\n", describeFrame(frames[index] - (index == 0 ? 0 : 1), program));
    writeText(file, "\nLast lines of the log:\n");
    for (const TranscriptLine& line : readTranscript(crashLogLines))
        writeText(file, "  {:.500}\n", line.text);
}

DWORD WINAPI awaitCrash(void* /*nothing*/) {
    WaitForSingleObject(crashState.happened, INFINITE);
    char* const news = crashState.news.data();
    char* end = fmt::format_to(news, "{} " OPENIW3_VERSION " has crashed: {} (0x{:08X})",
                               crashState.program.data(), causeOf(crashState.code), crashState.code);
    // On a full disk the file opens, and takes nothing.
    HANDLE file = createLog(crashState.file.data());
    if (file != INVALID_HANDLE_VALUE && writeText(file, "{}\n", news)) {
        end = fmt::format_to(end, "; the log is ");
        const int room = static_cast<int>(std::ssize(crashState.news) - (end - news) - 1);
        WideCharToMultiByte(CP_UTF8, 0, crashState.file.data(), -1, end, room, nullptr, nullptr);
    } else {
        file = GetStdHandle(STD_ERROR_HANDLE);
    }

    std::array<DWORD64, 64> storage{};
    const std::span frames = walkStack(crashState.context, storage);
    writeText(file, "\nAddresses:\n");
    for (const DWORD64 frame : frames) {
        const Place place{frame};
        writeText(file, "{}+0x{:x}\n", place.fileName(), place.offset);
    }
    try {
        writeReadablePart(file, frames);
    } catch (const std::exception& error) {
        writeText(file, "{}\n", error.what());
    }
    SetEvent(crashState.written);
    return 0;
}

DWORD WINAPI tellOfCrash(void* /*nothing*/) {
    complain(crashState.news.data());
    return 0;
}

[[noreturn]] void logAndDie(DWORD code, const CONTEXT& context) {
    // The first crash is the one to tell of.
    if (crashState.isTaken.exchange(true)) Sleep(INFINITE);
    crashState.code = code;
    crashState.context = context;
    SignalObjectAndWait(crashState.happened, crashState.written, crashLogMs, FALSE);
    // A message box on this thread would also run the game's window. The time is for reading it.
    constexpr DWORD longestNoticeMs = 120000;
    WaitForSingleObject(CreateThread(nullptr, 0, tellOfCrash, nullptr, 0, nullptr), longestNoticeMs);
    TerminateProcess(GetCurrentProcess(), code);
    std::_Exit(1);
}

LONG WINAPI onUnhandledException(EXCEPTION_POINTERS* exception) {
    // MinGW's filter sends an uncaught C++ exception back, to end in std::terminate.
    if (crashState.earlierFilter != nullptr &&
        crashState.earlierFilter(exception) == EXCEPTION_CONTINUE_EXECUTION)
        return EXCEPTION_CONTINUE_EXECUTION;
    logAndDie(exception->ExceptionRecord->ExceptionCode, *exception->ContextRecord);
}

// It comes before the search for a handler, which needs more stack than is left.
LONG WINAPI onAnyException(EXCEPTION_POINTERS* exception) {
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW)
        logAndDie(EXCEPTION_STACK_OVERFLOW, *exception->ContextRecord);
    return EXCEPTION_CONTINUE_SEARCH;
}

void onAbort(int /*signal*/) {
    CONTEXT context{};
    RtlCaptureContext(&context);
    logAndDie(abortStatus, context);
}

}  // namespace

void logCrashes() {
    const std::string program = Path{programFile()}.stem().string();
    const std::string name = fmt::format("{}-{}-{}.log", program, std::time(nullptr), GetCurrentProcessId());
    std::error_code ignored;
    const Path file = absolute(cacheFolder() / "crashes" / name, ignored);
    program.copy(crashState.program.data(), crashState.program.size() - 1);
    file.native().copy(crashState.file.data(), crashState.file.size() - 1);

    crashState.happened = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    crashState.written = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    CloseHandle(CreateThread(nullptr, 0, awaitCrash, nullptr, 0, nullptr));
    ULONG spareStack = 1 << 16;
    SetThreadStackGuarantee(&spareStack);
    AddVectoredExceptionHandler(1, onAnyException);
    crashState.earlierFilter = SetUnhandledExceptionFilter(onUnhandledException);
    static_cast<void>(std::signal(SIGABRT, onAbort));
}

}  // namespace oiw::base

#endif
