// What lies over everything and takes the keyboard while it is open: the console, and a bug report's prompt.
#pragma once

#include "client/bug_report.h"
#include "client/window.h"
#include "input/bindings.h"
#include "ui/drop_console.h"

namespace oiw::client {

class Overlays {
public:
    // `observe` draws a frame, and returns it with the state of things. `bindings` must outlive this.
    Overlays(const input::Bindings& bindings, std::function<Evidence()> observe);

    // Adds `toggleconsole`, `clear` and `bugreport`. Typed lines go to that console from now on.
    void addCommands(base::Console& console);

    // Returns whether the event was for an overlay. Keys that come up never are.
    bool take(const WindowEvent& event);

    bool isOpen() const { return consoleIsOpen_ || asks(); }
    // A bug report waits for its text, and so does the match.
    bool asks() const { return evidence_.has_value(); }

    void draw(ui::Canvas& canvas) const;

private:
    bool opensConsole(const std::string& key) const;
    void startReport();
    // Throws if it cannot be written.
    void saveReport(std::string_view description);
    void pressInPrompt(const std::string& key);

    const input::Bindings& bindings_;
    std::function<Evidence()> observe_;
    const base::Console* commands_ = nullptr;
    ui::DropConsole console_;
    bool consoleIsOpen_ = false;
    bool ignoresText_ = false;  // of the key that has just opened or closed one
    std::optional<Evidence> evidence_;
    ui::LineEditor answer_;
    std::string failure_;
    std::string receipt_;
    base::Stopwatch sinceReceipt_;
};

}  // namespace oiw::client
