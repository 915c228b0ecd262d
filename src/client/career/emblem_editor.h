// An emblem while it is being drawn.
#pragma once

#include <deque>

#include <glm/vec2.hpp>

#include "sim/card.h"

namespace oiw::client::career {

class EmblemEditor {
public:
    static constexpr size_t mostUndos = 256;
    static constexpr int eraser = 0;

    explicit EmblemEditor(const sim::Emblem& start = {}) : emblem_{start} {}

    const sim::Emblem& emblem() const { return emblem_; }

    // All that is painted from one call to the next is undone together.
    void beginStroke() { strokeIsKept_ = false; }
    // The cells of a line, those outside the emblem apart.
    void paint(glm::ivec2 from, glm::ivec2 to, int colour);
    void replace(const sim::Emblem& with);
    void undo();

private:
    void change(const sim::Emblem& to);

    sim::Emblem emblem_;
    std::deque<sim::Emblem> earlier_;
    bool strokeIsKept_ = false;
};

}  // namespace oiw::client::career
