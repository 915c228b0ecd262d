// What a player sees of a bug report: the question, and then where the report went.
#pragma once

#include "ui/line_editor.h"

namespace oiw::ui {

// `failure` is why the last attempt to save it failed, or empty.
void drawReportPrompt(Canvas& canvas, const LineEditor& answer, std::string_view failure);

void drawReportReceipt(Canvas& canvas, std::string_view text, float opacity);

}  // namespace oiw::ui
