/** The built-in population: invented speakers of today's English, model-written for this project. One turn a line. */
export const EVERYDAY_SPEAKERS: readonly string[] = [
  // A nurse
  `Sit down for a minute and let me look at that arm.
How long has it been like this?
You should have come in on Monday. It's not serious, but it needs cleaning.
This will sting a little.
There. Keep it dry, and take one of these with food.
No, the doctor is still upstairs with another patient.
I've been on my feet since six, so I'll have the big coffee.
Is anyone coming to pick you up?
Your sister called. I told her you were asleep.
Good, that's much better than yesterday.
We can try again in the morning if you feel up to it.
Don't touch the bandage.`,
  // A mechanic
  `Who sold you this thing?
The belt's gone and the pump is leaking. I can have it done by Friday.
Pass me the small wrench. No, the other one.
It'll cost you more if you wait.
Damn, that's hot!
Try it now.
I told him twice, but he never listens.
You drove all the way here like that? You're lucky, buddy.
Leave the keys on the desk.
Yeah, I've seen worse.
We close at five. After that you're on your own.
That noise is coming from the back wheel.`,
  // A student
  `Wait, that's due today?
I read like half of it on the bus. It's actually pretty good.
Can I borrow your notes? I'll give them back tomorrow, I promise.
Oh no. I left my charger at home.
She said we could work in pairs, right?
I don't know, maybe I'll just take the summer off.
That is so unfair!
Okay, but you're the one telling my mom.
We went to the lake and it rained the whole time.
Um, I think I'm in the wrong room.
Are you guys getting food later?
I passed! I really passed!`,
  // A detective
  `Where were you on Tuesday night?
The window was broken from the inside. Whoever did it had a key.
Take your time.
That isn't what you told my partner an hour ago.
I want the name of everyone who worked that shift.
He's lying, but I don't know why yet.
Did she seem worried about anything?
Get this to the lab and call me when they find something.
People don't leave town without their shoes.
Thank you. We'll be in touch.
Three witnesses, and none of them saw the car.
Let's go over it again from the start.`,
  // A grandmother
  `Come in, come in, you must be frozen.
I made too much soup again, so you'll have to take some home with you.
Your grandfather planted that tree the year we were married.
Oh, I wouldn't know anything about that, darling.
Have you heard from your brother? He never writes.
It was a lovely service, although the music went on a bit.
Mind the step.
We didn't have much in those days, but we were happy enough.
Put the kettle on, would you?
I can manage perfectly well, thank you.
What a nice surprise!
Now, where did I leave my glasses?`,
  // A manager
  `Let's get started, since we only have the room until ten.
The numbers are down for the second month, and I need to understand why.
Who is handling the delivery?
That sounds reasonable. Send me the details this afternoon.
I appreciate the effort, but the client asked for something simpler.
We also have to replace two people before March.
Can we move that to next week?
The decision was made yesterday. I wasn't consulted either.
Great work, everyone.
I think we should wait until the contract is signed.
Sorry, I have another call.
If it happens again, come straight to me.`,
  // A coach
  `Heads up! Watch the left side!
You're dropping your shoulder. Do it again, slower this time.
I don't care what the score is.
They're bigger than us, but they get tired.
Nice pass!
How's the knee?
Everybody take some water and meet me at the far goal.
We lost because we stopped talking to each other.
You earned your place, kid. Now go and keep it.
Practice is at seven. Bring both shirts.
All right, that's enough for today.
I've never been prouder of a team.`,
  // A scientist
  `The second sample behaved differently, which is not what we predicted.
Could you check the temperature again?
It's probably a fault in the sensor, though I'd like to be certain.
We measured it every hour for three weeks.
Interesting. Nobody has reported that before.
I can't give you an answer until the results come back.
The short version is that the water is getting warmer and the fish are moving north.
Please don't lean on that.
Well, I was wrong.
There are two explanations, and I dislike both of them.
How much funding do we have left?
Write everything down, even if it seems unimportant.`,
  // A shopkeeper
  `Morning! What can I get you?
Those came in fresh today. Try one.
That's four fifty altogether.
I'm afraid we sold the last one an hour ago.
You're new around here, aren't you?
My father ran this place for thirty years, and he never took a holiday.
Do you need a bag?
The rent goes up and the customers go online. What can you do?
I can order it, but it might take a while.
Pay me next time.
Careful with the door, it sticks.
Say hello to your wife for me.`,
  // A soldier
  `Stay low and follow me.
Two on the roof, one at the gate.
We move when it gets dark.
Yes, sir. Understood.
The bridge is gone. We'll have to cross at the farm.
How much water have we got?
Get down!
I'll take the first watch. You look like hell.
He was a good man, and he deserved better.
Nobody fires until I say so.
I haven't been home in a year.
It's too quiet out there. I don't like it.`,
  // A new neighbour
  `Hi, sorry to bother you. I just moved in next door.
Do you know which day they collect the bins?
It's kind of a mess at the moment, but you're welcome to come in.
I work from home, mostly. It gets a little lonely.
Oh, that's very kind of you.
I, uh... I may have locked myself out.
The cat isn't mine. He came with the house.
We used to live by the sea, before the children were born.
Is it always this noisy?
I'd love to, but I've got an early train.
Thanks again for the ladder.
I guess I'll see you on Saturday, then.`,
  // A lawyer
  `Before you say anything else, read the second page.
My client was never informed of the change.
They will offer you half, and I advise you to refuse it.
Is that your signature?
The law is quite clear on this point. However, judges are people too.
I need the truth, however embarrassing it may be.
We have until noon on Thursday.
No further questions.
If the letter exists, someone has kept a copy.
You hired me to win, not to be liked.
That would be a serious mistake.
Go home and get some sleep. I'll deal with the reporters.`,
  // A child
  `Are we there yet?
Look what I found! It's still alive!
I didn't do it. It was already broken.
Why do I have to go to bed when you don't?
My teacher has a dog and a snake and it eats mice.
I hate peas.
Can we go to the park after? Please?
He pushed me first!
I had a bad dream. Can you leave the light on?
When I grow up I'm going to drive a crane.
That's my favourite one.
Okay, but only five more minutes.`,
  // A musician
  `Let's take it from the chorus.
I wrote it on a night bus, you know, just watching the lights go by.
The crowd was amazing tonight.
Has anybody seen my jacket?
We got paid in sandwiches again.
It needs something... I don't know, something warmer.
Sure, I can play that. What key?
I quit twice last year, and both times I was back within a week.
You came in early, but it sounded good, so keep it.
The van won't start.
I never listen to the old records.
One more, and then we really have to go.`,
  // A farmer
  `Rain's coming. You can smell it.
Shut the gate behind you.
We lost a dozen lambs in the cold spell, and the feed has doubled in price.
That field hasn't been ploughed since I was a boy.
She'll be fine. She's done this before.
You won't get a signal up here.
What do they want the land for?
I'm not selling, and you can tell them that.
Breakfast is on the table if you want it.
It was a decent harvest, all things considered.
Give me a hand with this.
Follow the wall until you reach the stream, then turn left.`,
  // A friend in a quarrel
  `You said you'd be here at eight.
I waited for two hours, and you didn't even call.
It's not about the money. It was never about the money.
Then why didn't you tell me?
Fine. Do what you want.
I'm just tired of being the one who apologises.
Don't walk away from me!
I-I didn't know that. I'm sorry.
We used to talk about everything.
Maybe we both need some time.
Of course I still care. That's the whole problem.
Call me when you get there, so I know you're safe.`,
];
