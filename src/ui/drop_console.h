// The console that drops over the picture: the transcript, and a line to type on, with history and
// completion.
#pragma once

#include <optional>

#include "base/console.h"
#include "ui/line_editor.h"

namespace oiw::ui {

// What the last word of `line` could become: a command, a setting, or one of a setting's choices.
std::vector<std::string> completionsOf(std::string_view line, const base::Console& console);

class DropConsole {
public:
    const std::string& line() const { return editor_.text(); }

    void type(std::string_view text, const base::Console& console);
    // `key` is in capitals. Enter runs the line, and a mistake in it is a warning.
    void press(std::string_view key, const base::Console& console);

    void draw(Canvas& canvas) const;

private:
    struct Hint {
        std::string name;
        std::string value;
        std::string help;
    };

    void submit(const base::Console& console);
    void recall(int step);
    void complete(const base::Console& console);
    void findHints(const base::Console& console);
    void drawTranscript(Canvas& canvas, float bottom) const;
    void drawHints(Canvas& canvas, float top) const;

    LineEditor editor_;
    std::vector<std::string> history_;
    size_t stepsBack_ = 0;  // in the history
    std::string draft_;     // what was on the line before that
    size_t scroll_ = 0;     // lines of the transcript that lie below the view
    std::vector<Hint> hints_;
    std::optional<size_t> chosen_;  // the hint that Tab has come to
};

}  // namespace oiw::ui
