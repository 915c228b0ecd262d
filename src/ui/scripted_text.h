// The words of a map's scripts. Unlike a player's, they have markup: CoD4's colour codes and names of keys.
#pragma once

#include <string>

#include "assets/library.h"
#include "sim/phrase.h"
#include "ui/canvas.h"
#include "ui/hud.h"

namespace oiw::ui {

// Adds a phrase's pieces to `text` in the player's language. Each fills the first "&&1" there, if there is
// one.
void appendPhrase(std::string& text, const sim::Phrase& phrase, const assets::Library& library);
void appendPiece(std::string& text, std::string_view piece);

// Replaces each "[{+activate}]" and the like, and each "&&1" that is left, by the key.
void nameKeys(std::string& text, const BoundKeys& keys);

// Of the widest line.
float markedWidth(const Canvas& canvas, std::string_view text, const TextStyle& style);
// `at` is level with the first line. "^1" to "^6" change the colour, and "^7" changes it back.
void drawMarked(Canvas& canvas, Vec2 at, std::string_view text, const TextStyle& style);

}  // namespace oiw::ui
