// The part of the shell that hands the menus' questions round its features.
#include <algorithm>

#include "base/error.h"
#include "client/shell/shell.h"

namespace oiw::client {

void Shell::follow(const Showing& showing, size_t player) {
    for (const auto& feature : features_) feature->follow(showing, player);
}

void Shell::drawAlone(render::Frame& frame, render::Viewport area) {
    frame.views.clear();
    for (const auto& feature : features_) feature->stage(frame, area);
    if (frame.views.empty())
        frame.overlay.push_back({.corners = render::rectangle({0, 0}, area.size()), .colour = {0, 0, 0, 1}});
    menus_->draw(frame.overlay, !frame.views.empty());
}

void Shell::draw(render::Frame& frame, render::Viewport area) {
    if (needs_.options.drawHud) {
        for (const auto& feature : features_) feature->drawHud(area, frame.overlay);
    }
    for (const auto& feature : features_) feature->stage(frame, area);
    menus_->resize(area);
    menus_->draw(frame.overlay);
}

bool Shell::hidesHud() const {
    return (menus_->anyOwnOpen() || menus_->isWorkable()) &&
           std::ranges::none_of(features_, &Feature::leavesHud);
}

bool Shell::offerResponse(const std::string& menu, const std::string& response) {
    return std::ranges::any_of(features_, [&](const auto& each) { return each->respond(menu, response); });
}

void Shell::replaceMenu(const std::string& theirs, const std::string& ours) {
    options_.replacements[theirs] = ours;
    menus_->replace(theirs, ours);
}

std::optional<std::string> Shell::variable(const std::string& name) const {
    for (const auto& feature : features_) {
        if (auto value = feature->variable(name)) return value;
    }
    return ownVariable(name);
}

void Shell::setVariable(const std::string& name, const std::string& value) {
    try {
        if (std::ranges::none_of(features_, [&](const auto& each) { return each->setVariable(name, value); }))
            setOwnVariable(name, value);
    } catch (const base::Error& error) {
        if (!menus_->anyOwnOpen()) throw;
        showMessage(error.what());
    }
}

std::vector<assets::Choice> Shell::choices(const std::string& name) const {
    for (const auto& feature : features_) {
        if (auto found = feature->choices(name); !found.empty()) return found;
    }
    return ownChoices(name);
}

menu::List Shell::list(int feeder) const {
    for (const auto& feature : features_) {
        if (auto found = feature->list(feeder)) return std::move(*found);
    }
    return ownList(feeder);
}

void Shell::select(int feeder, int row) {
    if (std::ranges::none_of(features_, [&](const auto& each) { return each->select(feeder, row); }))
        selectOwn(feeder, row);
}

bool Shell::paint(const menu::Easel& easel) {
    return std::ranges::any_of(features_, [&](const auto& each) { return each->paint(easel); });
}

bool Shell::touch(const assets::MenuItem& item, const menu::Touch& touch) {
    return std::ranges::any_of(features_, [&](const auto& each) { return each->touch(item, touch); });
}

void Shell::runUiScript(const std::string& name, base::Arguments arguments) {
    if (std::ranges::none_of(features_, [&](const auto& each) { return each->runUiScript(name, arguments); }))
        runOwnUiScript(name, arguments);
}

}  // namespace oiw::client
