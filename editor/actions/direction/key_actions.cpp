#include "editor/actions/direction/key_actions.h"

#include "core/base/text.h"
#include "core/model/direction/groups.h"
#include "core/model/direction/keying.h"
#include "core/transform/node_pose.h"
#include "editor/actions/direction/shown_effect.h"

namespace mote {
namespace {

// Calls visit(layer, track) for each.
template <class Visit>
void forTracks(Effect& effect, Visit visit) {
    forLayersAndGroups(effect, [&](Layer& layer) {
        for (Track& track : layer.particles.extensions.tracks) visit(layer, track);
    });
}

// Removes them, and returns them.
List<Key> takeKeys(const Layer& layer, Track& track, const std::set<KeyId>& keys) {
    const auto stays = [&](const Key& key) { return !keys.contains({{layer.id, track.setting}, key.time}); };
    const auto taken = std::ranges::stable_partition(track.keys, stays);
    List<Key> removed(taken.begin(), taken.end());
    track.keys.erase(taken.begin(), taken.end());
    return removed;
}

// With its ease. Returns its id.
KeyId putKey(Layer& layer, Setting setting, const Key& key) {
    const Property& property = propertyWith(setting);
    setKey(layer, property, key.time, key.value);
    Track& track = *trackOf(layer, property);
    Key& placed = track.keys[static_cast<std::size_t>(keyAt(track, key.time) - track.keys.data())];
    placed.ease = key.ease;
    return {{layer.id, setting}, placed.time};
}

void removeKeys(Editor& editor, const std::set<KeyId>& keys) {
    Effect effect = shownEffect(editor.tab());
    forTracks(effect, [&](const Layer& layer, Track& track) { takeKeys(layer, track, keys); });
    forLayersAndGroups(effect, [](Layer& layer) {
        std::erase_if(layer.particles.extensions.tracks, [](const Track& track) { return track.keys.empty(); });
    });
    editor.document().edit("Delete keys", std::move(effect));
}

}  // namespace

void toggleKey(Editor& editor, const Property& property) {
    holdPlayhead(editor.tab());
    editor.settings.showsTimeline = true;
    const Layer& subject = editor.document().subject();
    const TrackId id{subject.id, property.keying.value().setting};
    const float time = localPlayhead(editor.tab(), subject);
    const Track* track = trackOf(subject, property);
    editor.document().keptFeatures.emplace(subject.id, &property);
    if (const Key* key = track ? keyAt(*track, time) : nullptr) {
        removeKeys(editor, {{id, key->time}});
    } else {
        addKey(editor, id, time);
    }
}

void makeSteady(Editor& editor, const Property& property) {
    Layer layer = shownLayer(editor.tab(), editor.document().subject());
    stopDriving(layer, property);
    editor.document().editLayer(tr("Make {} steady", lowercase(tr(property.label))), std::move(layer));
}

const Track* findTrack(const Effect& effect, TrackId id) {
    const Layer* layer = findLayerOrGroup(effect, id.layer);
    return layer ? trackOf(*layer, propertyWith(id.setting)) : nullptr;
}

void addKey(Editor& editor, TrackId id, float time) {
    const Property& property = propertyWith(id.setting);
    Layer layer = *findLayerOrGroup(editor.document().effect(), id.layer);
    setKey(layer, property, time, keyedPartOf(valueAt(layer, property, time)));
    tryEdit(editor, [&] { editor.document().editLayer("Set a key", layer); });
}

void toggleRepeat(Editor& editor, TrackId id) {
    Layer layer = *findLayerOrGroup(editor.document().effect(), id.layer);
    bool& repeats = trackOf(layer, propertyWith(id.setting))->repeats;
    repeats = !repeats;
    editor.document().editLayer("Repeat the keys", std::move(layer));
}

bool hasSelectedKeys(const Editor& editor) {
    return editor.settings.showsTimeline &&
           std::ranges::any_of(editor.tab().widgets.selectedKeys, [&](const KeyId& id) {
               const Track* track = findTrack(editor.document().effect(), id.track);
               return track != nullptr && editor.document().isSelected(id.track.layer) &&
                      keyAt(*track, id.time) != nullptr;
           });
}

void moveKeys(Editor& editor, Effect base, const std::set<KeyId>& keys, float seconds) {
    std::set<KeyId> moved;
    forTracks(base, [&](Layer& layer, Track& track) {
        for (Key key : takeKeys(layer, track, keys)) {
            if (seconds != 0) key.time = tidied(key.time + seconds, 1e5);
            moved.insert(putKey(layer, track.setting, key));
        }
    });
    editor.document().edit("Move keys", std::move(base));
    editor.tab().widgets.selectedKeys = std::move(moved);
}

void easeKeys(Editor& editor, Ease ease) {
    Effect effect = editor.document().effect();
    forTracks(effect, [&](const Layer& layer, Track& track) {
        for (Key& key : track.keys) {
            if (editor.tab().widgets.selectedKeys.contains({{layer.id, track.setting}, key.time})) key.ease = ease;
        }
    });
    editor.document().edit("Ease keys", std::move(effect));
}

void deleteKeys(Editor& editor) { removeKeys(editor, std::exchange(editor.tab().widgets.selectedKeys, {})); }

void copyKeys(Editor& editor) {
    Effect effect = editor.document().effect();
    std::vector<Track>& copied = editor.copiedKeys = {};
    float earliest = limits::kMagnitude;
    forTracks(effect, [&](const Layer& layer, Track& track) {
        List<Key> keys = takeKeys(layer, track, editor.tab().widgets.selectedKeys);
        for (Key& key : keys) earliest = std::min(earliest, key.time += startOf(layer, effect));
        if (!keys.empty()) copied.push_back({track.setting, std::move(keys)});
    });
    for (Track& track : copied) {
        for (Key& key : track.keys) key.time -= earliest;
    }
}

void pasteKeys(Editor& editor) {
    holdPlayhead(editor.tab());
    Layer layer = editor.document().subject();
    const float from = localPlayhead(editor.tab(), layer);
    std::set<KeyId> pasted;
    for (const Track& track : editor.copiedKeys) {
        if (!propertyWith(track.setting).appliesTo(layer)) continue;
        for (const Key& key : track.keys)
            pasted.insert(putKey(layer, track.setting, {tidied(from + key.time, 1e5), key.value, key.ease}));
    }
    if (pasted.empty()) throw Error("{} has none of the properties whose keys were copied", excerpt(layer.name));
    editor.document().editLayer("Paste keys", std::move(layer));
    editor.tab().widgets.selectedKeys = std::move(pasted);
    editor.settings.showsTimeline = true;
}

void goToKey(Editor& editor, int direction) {
    Playback& playback = editor.playback();
    const Layer& subject = editor.document().subject();
    const int now = playback.frameAt(editor.tab().playhead());
    std::optional<int> nearest;
    for (const Track& track : subject.particles.extensions.tracks) {
        for (const Key& key : track.keys) {
            const int distance =
                (playback.frameAt(startOf(subject, editor.document().effect()) + key.time) - now) * direction;
            if (distance > 0) nearest = std::min(distance, nearest.value_or(distance));
        }
    }
    if (!nearest) return;
    playback.setPlaying(false);
    playback.scrubTo(now + *nearest * direction);
}

}  // namespace mote
