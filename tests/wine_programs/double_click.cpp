// Runs the rest of its command line as Explorer would, with no console and no standard streams to inherit,
// and returns its exit status.
#include <cwchar>
#include <initializer_list>

#include <windows.h>

int main() {
    wchar_t* line = GetCommandLineW();
    line = std::wcschr(line + 1, *line == L'"' ? L'"' : L' ') + 1;
    line += std::wcsspn(line, L" ");
    FreeConsole();
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        SetStdHandle(stream, nullptr);
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION child{};
    DWORD status = 127;
    if (CreateProcessW(nullptr, line, nullptr, nullptr, FALSE, CREATE_NEW_CONSOLE, nullptr, nullptr, &startup,
                       &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return static_cast<int>(status);
}
