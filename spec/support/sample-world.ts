import { spriteModel, writeModel } from "../../lib/workspace/model";
import { writeGroup } from "../../lib/workspace/ui/generate";
import { button, empty, group, sprite, text } from "../../lib/workspace/ui/layout";
import { ART } from "../../src/content/art";
import { temporaryFolder, writeFiles } from "./workspace";

export const UNKNOWN_RUID = "1705e3c5b2c146ac9a699f96fb067408";

export const SAMPLE_SCRIPT = `@Logic
script Sample extends Logic

	@Description("What the sign says.")
	property string Greeting = "안녕"

	property integer Dots = 1

	@HideFromInspector
	property boolean Moving = false

	@ExecSpace("ClientOnly")
	method void OnBeginPlay()
		self:Find("Sign").TextComponent.Text = self.Greeting
		self:Find("Name").TextComponent.Text = _UserService.LocalPlayer.PlayerComponent.Nickname
		self:Find("Count"):ConnectEvent(ButtonClickEvent, function() self:Count() end)
		self._T.dots = {}
		self._T.time = 0
		for index = 1, self.Dots do
			self._T.dots[index] = _SpawnService:SpawnByModelId("dot", "Dot" .. index, Vector3(3, 1, 0), _UserService.LocalPlayer.CurrentMap)
		end
	end

	@ExecSpace("ClientOnly")
	method void OnUpdate(number delta)
		if not self.Moving then return end
		self._T.time = self._T.time + delta
		for index, dot in ipairs(self._T.dots) do
			local y = math.cos(index * 7 + self._T.time) * 3
			dot.TransformComponent.Position = Vector3(math.sin(index + self._T.time) * 6, y, y / 100)
		end
	end

	method Entity Find(string name)
		return _EntityService:GetEntityByPath("/ui/Sample/" .. name)
	end

	@ExecSpace("Server")
	method void Count()
		local storage = _DataStorageService:GetUserDataStorage(senderUserId)
		local userId = senderUserId
		local _, saved = storage:GetAndWait("count")
		local count = tostring((tonumber(saved or "0")) + 1)
		storage:SetAndWait("count", count)
		self:ShowCount(count, userId)
	end

	@ExecSpace("Client")
	method void ShowCount(string count)
		self:Find("Count").TextComponent.Text = count
	end

	@ExecSpace("ClientOnly")
	@EventSender("Service", "InputService")
	handler OnKey(KeyDownEvent event)
		log("key " .. tostring(event.key))
	end

	@ExecSpace("ClientOnly")
	@EventSender("Service", "InputService")
	handler OnTouch(ScreenTouchEvent event)
		log(string.format("touch %d at %.0f,%.0f", event.TouchId, event.TouchPoint.x / 10, event.TouchPoint.y / 10))
	end

end
`;

const square = { ruid: ART.square.ruid, draw: "simple" } as const;
const corner = { anchor: "topLeft", pivot: "topLeft" } as const;

const SAMPLE_GROUP = group("Sample", { order: 1, show: true }, [
  sprite("Red", { ...square, ...corner, at: [100, -100], size: [200, 100], color: "#ff0000" }),
  sprite("Turned", {
    ...square,
    anchor: "topLeft",
    pivot: "left",
    at: [500, -400],
    size: [300, 40],
    rotation: 90,
    color: "#00ff00",
  }),
  sprite("Bar", {
    ...square,
    ...corner,
    at: [100, -500],
    size: [400, 50],
    draw: { method: "horizontal", amount: 0.25 },
  }),
  sprite("Clock", {
    ...square,
    ...corner,
    at: [100, -600],
    size: [200, 200],
    draw: { method: "radial360", origin: 2, amount: 0.25 },
  }),
  sprite("Panel", { ruid: ART.panel.ruid, ...corner, at: [600, -800], size: [1000, 200], color: "#0000ff" }),
  empty("Faded", { ...corner, at: [700, -100], alpha: 0 }, [sprite("Ghost", { ...square })]),
  sprite("Foreign", { ruid: UNKNOWN_RUID, ...corner, at: [900, -100], color: "#ffff00" }),
  text("Sign", { ...corner, at: [1100, -100], size: [500, 100], fontSize: 60 }),
  text("Name", { anchor: "bottomLeft", at: [200, 100], size: [300, 50] }),
  button("Count", {
    ...square,
    anchor: "bottomRight",
    at: [-150, 100],
    size: [200, 100],
    label: { text: "-", color: "#000000" },
  }),
]);

/** A small world that is not the game: one of each thing that the preview draws, and a saved counter. */
export function sampleWorld() {
  const folder = temporaryFolder();
  writeFiles(folder, {
    "RootDesk/MyDesk/Sample.mlua": SAMPLE_SCRIPT,
    "RootDesk/MyDesk/Dot.model": writeModel(spriteModel("Dot", { ruid: ART.circle.ruid })),
    "ui/Sample.ui": writeGroup(SAMPLE_GROUP),
  });
  return folder;
}
