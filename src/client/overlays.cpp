#include "client/overlays.h"

#include "base/log.h"
#include "base/transcript.h"
#include "ui/look.h"
#include "ui/report_prompt.h"

namespace oiw::client {

Overlays::Overlays(const input::Bindings& bindings, std::function<Evidence()> observe)
    : bindings_{bindings}, observe_{std::move(observe)} {}

void Overlays::addCommands(base::Console& console) {
    commands_ = &console;
    evidence_.reset();  // it points at the last match
    console.addCommand("toggleconsole", "", "Opens or closes the console",
                       [this](base::Arguments) { consoleIsOpen_ = !consoleIsOpen_; });
    console.addCommand("clear", "", "Empties the console", [](base::Arguments) { base::clearTranscript(); });
    console.addCommand("bugreport", "[TEXT...]", "Saves a bug report, and asks for its text unless given",
                       [this](base::Arguments words) {
                           startReport();
                           if (words.empty()) return;
                           try {
                               saveReport(fmt::format("{}", fmt::join(words, " ")));
                           } catch (const base::Error&) {
                               evidence_.reset();
                               throw;
                           }
                       });
}

// After an `unbindall` there must still be a way to type `resetbinds`.
bool Overlays::opensConsole(const std::string& key) const {
    return bindings_.commandsOf(key) == "toggleconsole" ||
           (key == "`" && bindings_.keyFor("toggleconsole").empty());
}

void Overlays::startReport() {
    if (asks()) return;
    consoleIsOpen_ = false;
    receipt_.clear();
    failure_.clear();
    answer_.set("");
    evidence_ = observe_();
    evidence_->settings = commands_->settings();
}

void Overlays::saveReport(std::string_view description) {
    if (!evidence_) return;
    const base::Path folder = saveBugReport(base::settingsFolder() / "bugreports", *evidence_, description);
    evidence_.reset();
    receipt_ = "The report is in " + folder.string();
    sinceReceipt_ = {};
    base::printLine(receipt_);
}

void Overlays::pressInPrompt(const std::string& key) {
    if (key == "ESCAPE") evidence_.reset();
    if (answer_.press(key) || (key != "ENTER" && key != "KP_ENTER")) return;
    try {
        saveReport(answer_.text());
    } catch (const base::Error& error) {
        // The prompt stays, and so does what was typed.
        failure_ = error.what();
        base::logWarning("{}", failure_);
    }
}

bool Overlays::take(const WindowEvent& event) {
    using Kind = WindowEvent::Kind;
    if (event.kind == Kind::KeyUp || event.kind == Kind::KeyDown) ignoresText_ = false;
    if (event.kind == Kind::MouseMoved) return isOpen();
    if (event.kind == Kind::Text) {
        if (asks() && !ignoresText_) answer_.insert(event.text);
        if (consoleIsOpen_ && !ignoresText_) console_.type(event.text, *commands_);
        return isOpen() || ignoresText_;
    }
    if (event.kind != Kind::KeyDown && event.kind != Kind::KeyRepeat) return false;

    const std::string key = input::keyName(event.key);
    const bool isFresh = event.kind == Kind::KeyDown;
    // A letter that is bound to a report is still a letter to someone who types.
    const bool types = consoleIsOpen_ && key.size() == 1;
    if (asks()) {
        pressInPrompt(key);
    } else if (isFresh && (opensConsole(key) || (consoleIsOpen_ && key == "ESCAPE"))) {
        consoleIsOpen_ = !consoleIsOpen_;
        ignoresText_ = true;
    } else if (isFresh && !types && bindings_.commandsOf(key) == "bugreport") {
        startReport();
        ignoresText_ = true;
    } else if (consoleIsOpen_) {
        console_.press(key, *commands_);
    } else {
        return false;
    }
    return true;
}

void Overlays::draw(ui::Canvas& canvas) const {
    constexpr float receiptSeconds = 6;
    const float opacity = ui::opacityAt(static_cast<float>(sinceReceipt_.seconds()), receiptSeconds, 0.5F);
    if (!receipt_.empty() && opacity > 0) ui::drawReportReceipt(canvas, receipt_, opacity);
    if (asks()) ui::drawReportPrompt(canvas, answer_, failure_);
    if (consoleIsOpen_) console_.draw(canvas);
}

}  // namespace oiw::client
