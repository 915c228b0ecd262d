#include "client/career/emblem_editor.h"

#include <algorithm>
#include <utility>

#include <glm/common.hpp>

namespace oiw::client::career {

void EmblemEditor::change(const sim::Emblem& to) {
    if (to == emblem_) return;
    if (!std::exchange(strokeIsKept_, true)) earlier_.push_back(emblem_);
    if (earlier_.size() > mostUndos) earlier_.pop_front();
    emblem_ = to;
}

void EmblemEditor::paint(glm::ivec2 from, glm::ivec2 to, int colour) {
    sim::Emblem painted = emblem_;
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const glm::ivec2 cell = glm::round(
            glm::mix(glm::vec2{from}, glm::vec2{to}, static_cast<float>(step) / static_cast<float>(steps)));
        if (cell == glm::clamp(cell, 0, sim::Emblem::side - 1)) painted.paint(cell.x, cell.y, colour);
    }
    change(painted);
}

void EmblemEditor::replace(const sim::Emblem& with) {
    beginStroke();
    change(with);
}

void EmblemEditor::undo() {
    if (earlier_.empty()) return;
    emblem_ = earlier_.back();
    earlier_.pop_back();
    beginStroke();
}

}  // namespace oiw::client::career
