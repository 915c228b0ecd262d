// What each type of item says, and what working it does to its variable.
#pragma once

#include "menu/session.h"

namespace oiw::menu {

bool isTextField(const assets::MenuItem& item);
bool isWidget(const assets::MenuItem& item);
// Whether the host has taken it. The pointer's place is filled in.
bool touchWidget(Session& session, Place place, Touch touch);

// The item's own text.
std::string labelOf(const Session& session, Place place);
// What it shows of its variable or binding.
std::string settingOf(const Session& session, Place place);
// The material that an owner-draw shows, if it is one that shows any.
std::string pictureOf(const Session& session, Place place);
// Of a slider, from 0 to 1.
float shareOf(const Session& session, Place place);

bool hasSteps(const Session& session, Place place);
// Steps a choice or a slider. False for an item that has no steps.
bool adjust(Session& session, Place place, int by);
void slideTo(Session& session, Place place, float share);
// As a click or Enter does.
void activate(Session& session, Place place);

// The list's nearest row.
void selectRow(Session& session, Place place, int row);
List listOf(const Session& session, Place place);

// For the item that waits for a key.
void bindPressedKey(Session& session, const std::string& key);

// For the field that is being typed in. False for a key that ends the typing and has its usual effect too.
bool editWithKey(Session& session, std::string_view key);
void editWithText(Session& session, std::string_view text);

}  // namespace oiw::menu
