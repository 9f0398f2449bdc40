---@meta
-- For the Lua language server. Made by `eggs lua --definitions`.

---@alias Color number[]|string
---@alias File string

---What `draw` and `bot` remember. Play must not read it.
scratch = {}

---@class Vec
---@field x number
---@field y number
---@field z number
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator unm: Vec
---@operator mul(number): Vec
---@operator div(number): Vec

---@class Rotation
---@operator mul(Vec): Vec
---@operator mul(Rotation): Rotation

---@class Actor
---@field Name string
---@field Position Vec
---@field Rotation Rotation
---@field Scale Vec
---@field [string] any

task = {}

---Runs the function beside its caller, from later in this tick. It sleeps and ends with its script. In: play.
---@param body function
---@param ... any
function task.start(body, ...) end

---Waits for the nearest whole number of ticks, 1 at least. In: play.
---@param seconds number
function task.wait(seconds) end

---Waits for that many ticks, 1 at least. In: play.
---@param ticks integer
function task.wait_ticks(ticks) end

---Waits for an event, and returns true and its values; or false if the time runs out. In: play.
---@param event string
---@param most_seconds number|nil
---@return boolean
---@return any
function task.wait_for(event, most_seconds) end

events = {}

---Later in this tick, calls `on[event]` of every script and wakes the tasks that wait for it. C hears it on the stage's events, without its values, unless its name has a space. In: play.
---@param event string
---@param ... any
function events.send(event, ...) end

---The table that a file in the content folder returns: `lib/paths.lua`, or `lib.paths`. It runs only once. In: anywhere.
---@param file File
---@return any
function require(file) end

---What is left out is 0. In: anywhere.
---@param x number|nil
---@param y number|nil
---@param z number|nil
---@return Vec
function vec(x, y, z) end

---@class Vec
local Vec = {}

---In: anywhere.
---@return number
function Vec:length() end

---In: anywhere.
---@param other Vec
---@return number
function Vec:distance(other) end

---Of length 1; zero stays zero. In: anywhere.
---@return Vec
function Vec:unit() end

---In: anywhere.
---@param other Vec
---@return number
function Vec:dot(other) end

---In: anywhere.
---@param other Vec
---@return Vec
function Vec:cross(other) end

---In: anywhere.
---@param to Vec
---@param fraction number
---@return Vec
function Vec:lerp(to, fraction) end

rotation = {}

---Radians about each axis, composed as in a scene. In: anywhere.
---@param x number
---@param y number
---@param z number
---@return Rotation
function rotation.euler(x, y, z) end

---In: anywhere.
---@param axis Vec
---@param radians number
---@return Rotation
function rotation.about(axis, radians) end

---Points -Z along `forward`. In: anywhere.
---@param forward Vec
---@param up Vec|nil
---@return Rotation
function rotation.facing(forward, up) end

---@class Rotation
local Rotation = {}

---In: anywhere.
---@return Rotation
function Rotation:inverse() end

---The short way. In: anywhere.
---@param to Rotation
---@param fraction number
---@return Rotation
function Rotation:lerp(to, fraction) end

---What rotation.euler would take. In: anywhere.
---@return Vec
function Rotation:angles() end

---@class Actor
local Actor = {}

---All else is an error once it does not. In: any handler.
---@return boolean
function Actor:exists() end

---By names, as in `body/lamp`; `..` is a parent. In: any handler.
---@param path string
---@return Actor|nil
function Actor:find(path) end

---In their scene's order. In: any handler.
---@return Actor[]
function Actor:children() end

---Whether its node has this type. In: any handler.
---@param type string
---@return boolean
function Actor:is(type) end

---In: any handler.
---@param tag string
---@return boolean
function Actor:has_tag(tag) end

---Of its origin, or of a point in its own space. In `draw`, as it is drawn. In: any handler.
---@param offset Vec|nil
---@return Vec
function Actor:world_position(offset) end

---In `draw`, as it is drawn. In: any handler.
---@return Rotation
function Actor:world_rotation() end

---With `jump` it is not drawn gliding there. In: play.
---@param world_position Vec
---@param jump boolean|nil
function Actor:move_to(world_position, jump) end

---In: any handler.
---@return boolean
function Actor:is_awake() end

---Asleep, it has no physics, picture or scripts. In: play.
---@param awake boolean
function Actor:set_awake(awake) end

---In: any handler.
---@return boolean
function Actor:is_hidden() end

---In: play.
---@param hidden boolean
function Actor:set_hidden(hidden) end

---Starts a clip of a ModelNode, unless that clip is looping already. In: play.
---@param clip string
---@param mode "loop"|"once"|"ping-pong"|nil
function Actor:play(clip, mode) end

---Gives it one more script. In: play.
---@param script File
function Actor:attach(script) end

---With all under it. In: play.
function Actor:destroy() end

stage = {}

---Places a scene and returns its root, whose properties are `Position`, `Rotation` and `Scale`. Its scripts start later in this tick. In: play.
---@param scene File
---@param properties table|nil
---@param parent Actor|nil
---@return Actor
function stage.spawn(scene, properties, parent) end

---Places one new node, as the only child of a root of its own. In: play.
---@param type string
---@param properties table|nil
---@param parent Actor|nil
---@return Actor
function stage.add(type, properties, parent) end

---Awake or not. In: any handler.
---@param tag string
---@param under Actor|nil
---@return Actor[]
function stage.tagged(tag, under) end

---Awake or not. In: any handler.
---@param type string
---@param under Actor|nil
---@return Actor[]
function stage.of_type(type, under) end

---So far, at 60 a second. In: any handler.
---@return integer
function stage.ticks() end

input = {}

---In: any handler.
---@param action string
---@param player integer|nil
---@return boolean
function input.held(action, player) end

---In this tick. In: any handler.
---@param action string
---@param player integer|nil
---@return boolean
function input.pressed(action, player) end

---In this tick. In: any handler.
---@param action string
---@param player integer|nil
---@return boolean
function input.released(action, player) end

---From 0 to 1. In: any handler.
---@param action string
---@param player integer|nil
---@return number
function input.value(action, player) end

---Four actions as a way on the plane, no longer than 1. Up is north. In: any handler.
---@param left string
---@param right string
---@param up string
---@param down string
---@param player integer|nil
---@return Vec
function input.direction(left, right, up, down, player) end

---Whether anyone pressed it in this tick. In: any handler.
---@param key "up"|"down"|"left"|"right"|"accept"|"back"|"pause"
---@return boolean
function input.menu(key) end

---On the canvas, and on the plane at height 0. For a click, give an action a `mouse`. In: any handler.
---@return number
---@return number
---@return Vec
function input.pointer() end

---Whether the player left the window in this tick. In: any handler.
---@return boolean
function input.focus_lost() end

---In: any handler.
---@param player integer
---@return boolean
function input.joined(player) end

---Seats them without a lobby. In: play.
---@param count integer
function input.set_players(count) end

---In: play.
---@param strength number
---@param seconds number
---@param player integer|nil
function input.rumble(strength, seconds, player) end

---The name of its key or button. In: `draw`.
---@param action string
---@param player integer|nil
---@return string
function input.prompt(action, player) end

---For one tick. In: `bot`.
---@param action string
---@param value number|nil
---@param player integer|nil
function input.press(action, value, player) end

---Puts the pointer on the plane. In: `bot`.
---@param point Vec
function input.aim(point) end

physics = {}

---The first thing on the way, but for a body that it starts in. In: any handler.
---@param from Vec
---@param to Vec
---@param options? {mask?: integer, bodies?: boolean, walls?: boolean, sensors?: boolean}
---@return {actor: Actor?, horde: Horde?, member: integer?, point: Vec, normal: Vec, distance: number}|nil
function physics.ray(from, to, options) end

---What a circle touches; 4,096 things at most. In: any handler.
---@param center Vec
---@param radius number
---@param options? {mask?: integer, bodies?: boolean, walls?: boolean, sensors?: boolean}
---@return {actor: Actor?, horde: Horde?, member: integer?}[]
function physics.overlap(center, radius, options) end

---Of a DynamicCircleNode. In: any handler.
---@param circle Actor
---@return Vec
function physics.velocity(circle) end

---In: play.
---@param circle Actor
---@param velocity Vec
function physics.set_velocity(circle, velocity) end

orbit = {}

---The acceleration there. In: any handler.
---@param at Vec
---@return Vec
function orbit.gravity(at) end

---The ground on the line from its centre toward a point. In: any handler.
---@param planet Actor
---@param toward Vec
---@return Vec
function orbit.surface(planet, toward) end

---In: any handler.
---@param body Actor
---@return Vec
function orbit.velocity(body) end

---Of a free planet, or of a walker, which leaves the ground. In: play.
---@param body Actor
---@param velocity Vec
function orbit.set_velocity(body, velocity) end

---Over the ground, until it is told otherwise. In: play.
---@param walker Actor
---@param velocity Vec
function orbit.walk(walker, velocity) end

---To its left. In: play.
---@param walker Actor
---@param radians number
function orbit.turn(walker, radians) end

---Adds to its velocity, and returns true, if it is standing. In: play.
---@param walker Actor
---@param velocity Vec
---@return boolean
function orbit.jump(walker, velocity) end

---The one that it stands on or falls to, and whether it stands. In: any handler.
---@param walker Actor
---@return Actor|nil
---@return boolean
function orbit.planet(walker) end

---Its exact path, which ends if a walker lands. `landing` is where that spot is now. In: any handler.
---@param body Actor
---@param seconds number
---@param options? {jump?: Vec, stride?: integer}
---@return {points: Vec[], seconds: number, planet: Actor?, landing: Vec?}
function orbit.predict(body, seconds, options) end

outdoors = {}

---The point of the terrain under or over it, and its normal. In: any handler.
---@param at Vec
---@return Vec
---@return Vec
function outdoors.ground(at) end

---In metres; 0 where it is dry. In: any handler.
---@param at Vec
---@return number
function outdoors.water_depth(at) end

---The first terrain on the way, or collision mesh of the scene that holds it. In: any handler.
---@param from Vec
---@param to Vec
---@return {actor: Actor, point: Vec, distance: number}|nil
function outdoors.ray(from, to) end

---As it is now, part of the way through any change. In: any handler.
---@return {rain: number, snow: number, snow_cover: number, wind: Vec}
function outdoors.weather() end

---Blends to a WeatherNode. In: play.
---@param weather Actor
---@param seconds number
function outdoors.change_weather(weather, seconds) end

level = {}

---Puts a [level](levels.md) on the stage, asleep, and returns the centres of its tiles. In: play.
---@param tileset File
---@param options? {tiles?: integer, deviation?: integer, points?: integer, bushiness?: number, loops?: number}
---@return {start: Vec, exit: Vec, points: Vec[], tiles: Vec[]}
function level.generate(tileset, options) end

---Wakes the tiles near these, and sends `tile wake` and `tile sleep` with the tile's root and whether it is the first time. In: play.
---@param points Vec|Vec[]
function level.follow(points) end

nav = {}

---Once: maps the level, or else the terrain, or else the ground that the walls span, for walkers of this radius. In: play.
---@param radius number
---@param cell_size number|nil
---@param options? {margin?: number}
function nav.build(radius, cell_size, options) end

---The start, the turns and the end, or the nearest to it that can be reached; or nothing. In: any handler.
---@param from Vec
---@param to Vec
---@return Vec[]
function nav.path(from, to) end

---Whether a walker fits at both, and can get from one to the other. It needs no search. In: any handler.
---@param from Vec
---@param to Vec
---@return boolean
function nav.connected(from, to) end

horde = {}

---An empty one. In: play.
---@param model File
---@param options? {clip?: string, radius?: number, mass?: number, speed?: number, scale?: number, layer?: integer, mask?: integer, tint?: Color}
---@return Horde
function horde.create(model, options) end

---@class Horde
local Horde = {}

---Returns the new members, who stand still until they are steered. In: play.
---@param positions Vec|Vec[]
---@return integer[]
function Horde:add(positions) end

---In: play.
---@param members integer|integer[]
function Horde:remove(members) end

---In: any handler.
---@return integer
function Horde:count() end

---Any other call with one that is gone is an error. In: any handler.
---@param member integer
---@return boolean
function Horde:has(member) end

---Oldest first. In: any handler.
---@return integer[]
function Horde:members() end

---In `draw`, as they are drawn. In: any handler.
---@param members integer|integer[]|nil
---@return Vec[]
function Horde:positions(members) end

---The nearest member within reach, and where it is. In: any handler.
---@param point Vec
---@param reach number
---@return integer|nil
---@return Vec|nil
function Horde:nearest(point, reach) end

---In: any handler.
---@param members integer|integer[]|nil
---@return Vec[]
function Horde:velocities(members) end

---One for all, or one each: a knock, which their steering then works against. In: play.
---@param velocities Vec|Vec[]
---@param members integer|integer[]|nil
function Horde:set_velocities(velocities, members) end

---At which they steer. In: play.
---@param speed number
---@param members integer|integer[]|nil
function Horde:set_speed(speed, members) end

---In: play.
---@param tint Color
---@param members integer|integer[]|nil
function Horde:set_tint(tint, members) end

---Each heeds its nearest goal until it is told otherwise. Hunters go round the walls of nav.build, and share the horde's last goals. In: play.
---@param way "stop"|"seek"|"arrive"|"flee"|"wander"|"hunt"
---@param goals Vec|Vec[]|nil
---@param members integer|integer[]|nil
function Horde:steer(way, goals, members) end

---Fades to looping it. In: play.
---@param clip string
---@param members integer|integer[]|nil
function Horde:play(clip, members) end

sound = {}

---A [cue](sound.md), from a place or from none. In: play.
---@param cue string
---@param at Vec|nil
---@param options? {volume?: number, pitch?: number}
---@return Voice
function sound.play(cue, at, options) end

---@class Voice
local Voice = {}

---A voice that has ended ignores this and the next. In: play.
---@param at Vec|nil
---@param options? {volume?: number, pitch?: number}
function Voice:change(at, options) end

---In: play.
---@param fade_seconds number|nil
function Voice:stop(fade_seconds) end

---Crossfades to it, or to silence, over a second by default. In: play.
---@param cue string|nil
---@param fade_seconds number|nil
function sound.music(cue, fade_seconds) end

---Places up to four listeners. In: any handler.
---@param at Vec|Vec[]
---@param heading number|nil
function sound.listen(at, heading) end

effects = {}

---Plays an [effect](effects.md) once: a file, or `fire`, `explosion`, `smoke`, `sparks` or `magic`. For one that lasts, add a ParticleNode. In: play.
---@param effect File
---@param at Vec
---@param options? {direction?: Vec, velocity?: Vec, size?: number, color?: Color, lifetime?: number, amount?: number, floor?: number}
function effects.emit(effect, at, options) end

---The streak of a shot. In: play.
---@param from Vec
---@param to Vec
---@param color Color|nil
function effects.tracer(from, to, color) end

camera = {}

---In: `draw`.
---@param from Vec
---@param at Vec
---@param up Vec|nil
---@param options? {field_of_view?: number, far?: number, split?: integer}
function camera.look(from, at, up, options) end

---Trails them smoothly from `offset`, and backs away to keep them all in view. In: `draw`.
---@param targets Vec|Vec[]
---@param offset Vec|nil
---@param options? {field_of_view?: number, far?: number, split?: integer}
function camera.follow(targets, offset, options) end

---Stays behind something that may turn any way up, and never flips. Returns where the camera is, and how it is turned. In: `draw`.
---@param target Vec
---@param facing Rotation
---@param options? {field_of_view?: number, far?: number, split?: integer, distance?: number, height?: number, look_ahead?: number, look_height?: number, lag_seconds?: number, turn_seconds?: number}
---@return Vec
---@return Rotation
function camera.chase(target, facing, options) end

---A CameraNode. In: `draw`.
---@param camera Actor
function camera.use(camera) end

---0.2 for a shot, 0.8 for an explosion. In: play.
---@param stress number
function camera.shake(stress) end

---Where the last view shows it on the canvas; nil if it is behind, or if `draw` has added no view yet. In: `draw`.
---@param point Vec
---@return number|nil
---@return number|nil
function camera.project(point) end

draw = {}

---In: `draw`.
---@param text any
---@param x number
---@param y number
---@param options? {size?: number, color?: Color, bold?: boolean, outline?: number, outline_color?: Color, align?: "left"|"center"|"right", vertical_align?: "top"|"center"|"bottom", wrap?: number, font?: string}
function draw.text(text, x, y, options) end

---Its width and height. In: `draw`.
---@param text any
---@param options? {size?: number, color?: Color, bold?: boolean, outline?: number, outline_color?: Color, align?: "left"|"center"|"right", vertical_align?: "top"|"center"|"bottom", wrap?: number, font?: string}
---@return number
---@return number
function draw.measure(text, options) end

---In: `draw`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color Color
---@param options? {radius?: number, border?: number}
function draw.rect(x, y, width, height, color, options) end

---Filled from 0 to 1, in the style of the menus. In: `draw`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param fraction number
---@param color Color
function draw.bar(x, y, width, height, fraction, color) end

---In: `draw`.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@param border number|nil
function draw.circle(x, y, radius, color, border) end

---In: `draw`.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
---@param color Color
---@param width number|nil
function draw.line(x, y, to_x, to_y, color, width) end

---Centred there. In: `draw`.
---@param image File
---@param x number
---@param y number
---@param options? {scale?: number, rotation?: number, tint?: Color, columns?: integer, rows?: integer, frame?: integer}
function draw.image(image, x, y, options) end

---The x, y, width and height of all that the window shows of the canvas. In: `draw`.
---@return number
---@return number
---@return number
---@return number
function draw.bounds() end

---In 3D. In: `draw`.
---@param from Vec
---@param to Vec
---@param color Color
function draw.world_line(from, to, color) end

---In 3D, lying level. In: `draw`.
---@param center Vec
---@param radius number
---@param color Color
function draw.world_circle(center, radius, color) end

---In 3D, at rest: for what needs no actor, such as a shot or a preview. In: `draw`.
---@param model File
---@param at Vec
---@param options? {rotation?: Rotation, scale?: number, tint?: Color}
function draw.model(model, at, options) end

---In 3D, facing the camera. In: `draw`.
---@param at Vec
---@param metres number
---@param color Color
---@param options? {stamp?: "solid"|"disc"|"glow"|"ring"|"star"|"beam"|"smoke"|"flame", blend?: "alpha"|"add"|"lit"|"multiply", brightness?: number, angle?: number}
function draw.billboard(at, metres, color, options) end

menu = {}

---Holds the widgets that follow. There is one by default. In: play.
---@param options? {anchor?: "top-left"|"top"|"top-right"|"left"|"center"|"right"|"bottom-left"|"bottom"|"bottom-right", inset?: number[], width?: number, framed?: boolean, dims?: boolean}
function menu.panel(options) end

---In: play.
---@param text string
function menu.title(text) end

---Wrapped and centred. In: play.
---@param text string
---@param lines integer|nil
function menu.text(text, lines) end

---Whether it is pressed in this tick. In: play.
---@param text string
---@return boolean
function menu.button(text) end

---Returns the new value. In: play.
---@param label string
---@param on boolean
---@return boolean
function menu.toggle(label, on) end

---Returns the new value. In: play.
---@param label string
---@param value number
---@param low number
---@param high number
---@param step number
---@return number
function menu.slider(label, value, low, high, step) end

---Returns the new value. In: play.
---@param label string
---@param chosen integer
---@param words string[]
---@return integer
function menu.choice(label, chosen, words) end

---Whether the pointer is over the menu, so that a click is not for the world. In: any handler.
---@return boolean
function menu.has_pointer() end

dialog = {}

---Waits, and returns whether the player quit. In: play.
---@return boolean
function dialog.pause() end

---Waits. In: play.
---@param question string
---@param yes string|nil
---@param no string|nil
---@return boolean
function dialog.ask(question, yes, no) end

---Waits, and returns how many joined; 0 for going back. Given more than 0 players, or in a run that skips its menus, it seats them, or one, at once. In: play.
---@param players integer|nil
---@return integer
function dialog.lobby(players) end

---Shows the best scores, after entering this one. Waits, and returns whether to play. In: play.
---@param result string|nil
---@param points integer|nil
---@return boolean
function dialog.scores(result, points) end

---In: play.
function dialog.settings() end

---In: play.
function dialog.controls() end

game = {}

---For the report. It ends a run that skips its menus. In: play.
---@param outcome "won"|"lost"
function game.finish(outcome) end

---In: play.
function game.quit() end

---True with `--bot` or `--headless`. In: any handler.
---@return boolean
function game.skips_menus() end

---Keeps booleans, numbers, strings, Vecs and tables of them with the player's saves. Bots, replays and headless runs keep nothing. In: play.
---@param name string
---@param data table
function game.save(name, data) end

---Empty if nothing was saved. A replay holds it. In: play.
---@param name string
---@return table
function game.load(name) end

---When this tick ends, replaces the screen with one for this script. Its `self` starts with a copy of `fields`, which holds what game.save can. In: play.
---@param script File
---@param fields table|nil
function game.open(script, fields) end

---One of the main script's `flags`. In: any handler.
---@param name string
---@return any
function game.flag(name) end

---One of its `settings`. In: any handler.
---@param name string
---@return any
function game.setting(name) end

---Sets these of the game's own keys of `--report` to booleans, numbers or strings. In: play.
---@param keys table
function game.report(keys) end

rigid = {}

---The first body on the way, but for one that it starts in. In: any handler.
---@param from Vec
---@param to Vec
---@param options? {mask?: integer, triggers?: boolean}
---@return {actor: Actor?, point: Vec, normal: Vec, distance: number}|nil
function rigid.ray(from, to, options) end

---Those whose bodies a sphere touches; 4,096 at most. In: any handler.
---@param center Vec
---@param radius number
---@param options? {mask?: integer, triggers?: boolean}
---@return Actor[]
function rigid.overlap(center, radius, options) end

---The same for a level box. In: any handler.
---@param center Vec
---@param size Vec
---@param options? {mask?: integer, triggers?: boolean}
---@return Actor[]
function rigid.overlap_box(center, size, options) end

---Throws dynamic bodies outward, less the farther they are, and counts them. In: play.
---@param center Vec
---@param radius number
---@param impulse number
---@param options? {mask?: integer, triggers?: boolean}
---@return integer
function rigid.radial_impulse(center, radius, impulse, options) end

---In newton seconds, at its centre or at a point of the world. False if it is static or moved. In: play.
---@param body Actor
---@param impulse Vec
---@param at Vec|nil
---@return boolean
function rigid.impulse(body, impulse, at) end

---A character's is that of its jump or fall. In: any handler.
---@param body Actor
---@return Vec
function rigid.velocity(body) end

---This is how a character jumps. In: play.
---@param body Actor
---@param velocity Vec
function rigid.set_velocity(body, velocity) end

---In radians a second about each axis of the world. In: any handler.
---@param body Actor
---@return Vec
function rigid.spin(body) end

---In: play.
---@param body Actor
---@param spin Vec
function rigid.set_spin(body, spin) end

---Along X and Z, until it is told otherwise. In: play.
---@param character Actor
---@param velocity Vec
function rigid.walk(character, velocity) end

---Whether it stands, and on what. In: any handler.
---@param character Actor
---@return boolean
---@return Actor|nil
function rigid.ground(character) end

---The radians that it has turned or swung, the metres that it has slid, or a spring's length. In: any handler.
---@param joint Actor
---@return number
function rigid.joint_position(joint) end

---In: any handler.
---@return Vec
function rigid.gravity() end

---In: play.
---@param gravity Vec
function rigid.set_gravity(gravity) end
