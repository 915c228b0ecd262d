#include "ui/drop_console.h"

#include <algorithm>

#include "base/command_text.h"
#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "base/transcript.h"
#include "ui/look.h"

namespace oiw::ui {
namespace {

constexpr size_t longestHistory = 200;
constexpr size_t mostHints = 8;
constexpr float consoleRow = 20;
constexpr float consoleInset = 14;
constexpr float consoleText = 17;

// CoD4's players are used to putting a slash first.
std::string_view withoutSlash(std::string_view line) {
    return line.substr(line.starts_with('/') || line.starts_with('\\') ? 1 : 0);
}

size_t startOfLastWord(std::string_view line) {
    return std::max(line.find_last_of(" ;") + 1, line.size() - withoutSlash(line).size());
}

// The letters differ in width, so the words of a table's row are put where a terminal would have them.
void drawInColumns(Canvas& canvas, Vec2 at, std::string_view row, float cell, const TextStyle& style) {
    float end = 0;
    for (const std::string_view word : base::words(row)) {
        const float start = std::max(cell * static_cast<float>(word.data() - row.data()), end);
        end = start + canvas.text(at + Vec2{start, 0}, word, style) + cell / 2;
    }
}

// Those of the last command, up to the word that is being typed and without a `set` or its kin.
std::vector<std::string_view> wordsBeforeLast(std::string_view line, bool& wantsSetting) {
    const std::string_view start = withoutSlash(line.substr(0, startOfLastWord(line)));
    std::vector<std::string_view> words = base::words(start.substr(start.rfind(';') + 1));
    const std::string verb = words.empty() ? "" : base::toLower(words[0]);
    wantsSetting = verb == "set" || verb == "seta" || verb == "toggle" || verb == "reset";
    if (wantsSetting) words.erase(words.begin());
    if (verb == "bind" && words.size() > 1) words.erase(words.begin(), words.begin() + 2);
    return words;
}

}  // namespace

std::vector<std::string> completionsOf(std::string_view line, const base::Console& console) {
    bool wantsSetting = false;
    const std::vector<std::string_view> before = wordsBeforeLast(line, wantsSetting);
    const std::string_view word = line.substr(startOfLastWord(line));
    std::vector<std::string> found;
    if (before.empty()) {
        found = console.listedNames();
        if (wantsSetting)
            std::erase_if(found, [&](const std::string& name) { return !console.valueOf(name); });
    } else if (const auto setting = console.setting(before[0])) {
        found = setting->choices;
    }
    std::erase_if(found, [&](const std::string& name) {
        return !base::equalsIgnoringCase(std::string_view{name}.substr(0, word.size()), word);
    });
    return found;
}

void DropConsole::type(std::string_view text, const base::Console& console) {
    editor_.insert(text);
    findHints(console);
}

void DropConsole::press(std::string_view key, const base::Console& console) {
    const size_t lines = key.starts_with("PG") ? 10 : 3;
    if (key == "PGUP" || key == "MWHEELUP") {
        scroll_ = std::max<size_t>(base::readTranscript(scroll_ + lines + 1).size(), 1) - 1;
    } else if (key == "PGDN" || key == "MWHEELDOWN") {
        scroll_ -= std::min(scroll_, lines);
    } else if (key == "TAB") {
        complete(console);
    } else if (key == "ENTER" || key == "KP_ENTER") {
        submit(console);
        findHints(console);
    } else if (key == "UPARROW" || key == "DOWNARROW") {
        recall(key == "UPARROW" ? 1 : -1);
        findHints(console);
    } else if (editor_.press(key)) {
        findHints(console);
    }
}

void DropConsole::submit(const base::Console& console) {
    const std::string typed{base::trim(line())};
    editor_.set("");
    stepsBack_ = 0;
    scroll_ = 0;
    if (typed.empty()) return;
    std::erase(history_, typed);
    if (history_.size() == longestHistory) history_.erase(history_.begin());
    history_.push_back(typed);
    base::addToTranscript("] " + typed, false);
    for (const base::Command& command : base::parseCommands(withoutSlash(typed))) {
        try {
            console.run(command.words);
        } catch (const base::Error& error) {
            base::logWarning("{}", error.what());
        }
    }
}

void DropConsole::recall(int step) {
    if (stepsBack_ == 0) draft_ = line();
    stepsBack_ = std::clamp<ptrdiff_t>(static_cast<ptrdiff_t>(stepsBack_) + step, 0, std::ssize(history_));
    editor_.set(stepsBack_ == 0 ? draft_ : history_[history_.size() - stepsBack_]);
}

// As far as all the candidates agree, and from there on to each of them in turn.
void DropConsole::complete(const base::Console& console) {
    const std::string start = line().substr(0, startOfLastWord(line()));
    if (!chosen_) {
        const std::vector<std::string> names = completionsOf(line(), console);
        if (names.empty() || line().empty()) return;
        std::string shared = names.front();
        for (const std::string& name : names) {
            const auto same = [](char a, char b) { return base::toLower(a) == base::toLower(b); };
            shared.erase(std::ranges::mismatch(shared, name, same).in1, shared.end());
        }
        if (names.size() == 1 || start.size() + shared.size() > line().size()) {
            editor_.set(start + shared + (names.size() == 1 ? " " : ""));
            findHints(console);
            return;
        }
    }
    if (hints_.empty()) return;
    chosen_ = chosen_ ? (*chosen_ + 1) % hints_.size() : 0;
    editor_.set(start + hints_[*chosen_].name);
}

void DropConsole::findHints(const base::Console& console) {
    chosen_.reset();
    hints_.clear();
    if (line().empty()) return;
    std::vector<std::string> names = completionsOf(line(), console);
    bool wantsSetting = false;
    if (const auto before = wordsBeforeLast(line(), wantsSetting); names.empty() && !before.empty()) {
        if (console.valueOf(before[0])) names.emplace_back(before[0]);
    }
    for (std::string& name : names) {
        const base::Setting setting = console.setting(name).value_or(base::Setting{});
        const std::string range =
            setting.low < setting.high ? fmt::format(" ({} to {})", setting.low, setting.high) : "";
        hints_.push_back({std::move(name), base::printable(setting.value), setting.help + range});
    }
}

void DropConsole::drawTranscript(Canvas& canvas, float bottom) const {
    const auto rows = static_cast<size_t>(bottom / consoleRow);
    const std::vector<base::TranscriptLine> lines = base::readTranscript(scroll_ + rows);
    float y = bottom - consoleRow / 2;
    for (size_t index = lines.size() - std::min(scroll_, lines.size()); index-- > 0 && y > consoleRow / 2;) {
        const base::TranscriptLine& said = lines[index];
        const Vec4 ink = said.text.starts_with("] ") ? colours::plain : colours::quiet;
        TextStyle style{.size = consoleText,
                        .colour = said.isWarning ? colours::own : ink,
                        .maxWidth = canvas.size().x - 2 * consoleInset};
        // All before the last run of blanks is taken for columns, if it leaves room for the rest.
        const std::string_view text = said.text;
        const float cell = canvas.width("0", style);
        const size_t gap = text.rfind("  ");
        const bool isRow =
            gap != std::string_view::npos && cell * static_cast<float>(gap) < style.maxWidth * 0.7F;
        const std::string_view columns = text.substr(0, isRow ? gap + 2 : 0);
        const float indent = cell * static_cast<float>(columns.size());
        style.maxWidth -= indent;
        const std::vector<std::string_view> pieces = wrapText(canvas, text.substr(columns.size()), style);
        for (size_t piece = pieces.size(); piece-- > 0 && y > consoleRow / 2;) {
            if (piece == 0) drawInColumns(canvas, {consoleInset, y}, columns, cell, style);
            canvas.text({consoleInset + indent, y}, pieces[piece], style);
            y -= consoleRow;
        }
    }
}

void DropConsole::drawHints(Canvas& canvas, float top) const {
    if (hints_.empty()) return;
    const size_t first = chosen_.value_or(0) / mostHints * mostHints;
    const size_t count = std::min(hints_.size() - first, mostHints);
    const size_t more = hints_.size() - first - count;
    const float width = canvas.size().x;
    canvas.fill({0, top}, {width, consoleRow * static_cast<float>(count + (more > 0 ? 1 : 0)) + 10},
                faded(colours::panel, 0.85F));
    Vec2 at{consoleInset + 14, top + 5 + consoleRow / 2};
    for (size_t index = first; index < first + count; ++index, at.y += consoleRow) {
        const Hint& hint = hints_[index];
        canvas.text(at, hint.name,
                    {.size = consoleText,
                     .colour = index == chosen_ ? colours::own : colours::plain,
                     .maxWidth = 250});
        canvas.text(at + Vec2{260, 0}, hint.value,
                    {.size = consoleText, .colour = colours::own, .maxWidth = 110});
        canvas.text(at + Vec2{380, 0}, hint.help,
                    {.size = consoleText, .colour = colours::quiet, .maxWidth = width - 420});
    }
    if (more > 0)
        canvas.text(at, Label{"and {} more", more}, {.size = consoleText, .colour = colours::quiet});
}

void DropConsole::draw(Canvas& canvas) const {
    constexpr float field = 30;
    const float width = canvas.size().x;
    const float bottom = std::floor(canvas.size().y * 0.45F);
    canvas.fill({0, 0}, {width, bottom}, faded(colours::panel, 0.97F));
    canvas.fill({0, bottom - field}, {width, field}, faded(colours::plain, 0.07F));
    canvas.fill({0, bottom}, {width, 2}, colours::own);
    drawTranscript(canvas, bottom - field - 4);

    const Vec2 at{consoleInset, bottom - field / 2};
    canvas.text(at, "]", {.colour = colours::own});
    editor_.draw(canvas, at + Vec2{14, 0}, {.colour = colours::plain, .maxWidth = width - 3 * consoleInset});
    if (line().empty()) {
        canvas.text({width - consoleInset, at.y},
                    scroll_ > 0 ? Label{"{} newer lines below", scroll_}
                                : Label{"Tab completes; help lists everything"},
                    {.size = consoleText, .colour = faded(colours::quiet, 0.7F), .align = Align::Right});
    }
    drawHints(canvas, bottom + 2);
}

}  // namespace oiw::ui
